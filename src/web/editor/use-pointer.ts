import { useRef, type DOMAttributes, type PointerEvent, type RefObject } from 'react';
import { CELL } from '../../art/slagpit/index.ts';
import type { Point } from '../../games/slagpit/arena/index.ts';
import { equal } from '../../kernel/index.ts';
import { nearestSquare, strokeAlong } from './model/stroke.ts';
import { endStroke, useEditor } from './store.ts';

/** Turns a mouse, pen or finger into strokes. `world` is the element in whose units the arena is drawn. */
export function usePointer(world: RefObject<SVGGElement | null>): DOMAttributes<SVGSVGElement> {
  const path = useRef<[Point, ...Point[]]>(undefined);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(world.current?.getScreenCTM()?.inverse());
    return { x: x / CELL, y: y / CELL };
  }

  function follow(point: Point): void {
    const { arena, stroke, cursor } = useEditor.getState();
    const next = {
      cursor: nearestSquare(arena, point),
      stroke: path.current ? strokeAlong(arena, path.current) : stroke,
    };
    if (!equal(next, { cursor, stroke })) useEditor.setState(next);
  }

  function abandon(): void {
    path.current = undefined;
    useEditor.setState({ stroke: undefined });
  }

  return {
    onPointerDown(event) {
      // A second finger means that the first was the start of a pinch.
      if (!event.isPrimary) return abandon();
      const point = pointOf(event);
      const { arena, brush } = useEditor.getState();
      const isOnMap = Math.min(point.x, point.y, arena.width - point.x, arena.height - point.y) > -0.5;
      if (event.button !== 0 || !isOnMap) return;
      if (brush.tool !== 'look') {
        event.currentTarget.setPointerCapture(event.pointerId);
        path.current = [point];
      }
      follow(point);
    },
    onPointerMove(event) {
      // Escape or undo may have ended the stroke.
      if (!useEditor.getState().stroke) path.current = undefined;
      if (!event.isPrimary || (event.buttons !== 0 && !path.current)) return;
      const point = pointOf(event);
      path.current?.push(point);
      follow(point);
    },
    onPointerUp() {
      if (path.current) endStroke();
      path.current = undefined;
    },
    onPointerCancel: abandon,
  };
}
