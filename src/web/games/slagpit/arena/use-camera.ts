import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { useLayoutEffect, useMemo, useRef, type RefObject } from 'react';
import { CELL, centreOf, RIM } from '../../../../art/slagpit/index.ts';
import { squareAt, type Size, type Square } from '../../../../games/slagpit/arena/index.ts';

/** The sizes of a square on screen, in pixels. An arena that would be too small to tap starts closer in. */
const SMALLEST_TO_TAP = 29;
const CLOSE = 40;
const LARGEST_FITTED = 96;
const LARGEST = 128;
/** A press that moves farther than this, in pixels, is a drag and not a tap. */
const TAP_SLOP = 8;

export interface Camera {
  /** The window onto the arena, and what slides about behind it. */
  readonly viewport: RefObject<HTMLDivElement | null>;
  readonly world: RefObject<HTMLDivElement | null>;
  /** Pans, if it must, to show these squares and `around` more beyond them. The last matters most. */
  follow(squares: readonly Square[], around?: number): void;
  zoomBy(factor: number): void;
  squareUnder(pointer: { clientX: number; clientY: number }): Square | undefined;
}

/** Pan and zoom, by drag, pinch and wheel. It moves the world by its style, so that no gesture renders anything. */
export function useCamera({ width, height }: Size): Camera {
  const viewport = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const followed = useRef<Parameters<Camera['follow']>>([[]]);

  const { camera, attach } = useMemo(() => {
    const size = { width, height };
    const span = { x: width * CELL + 2 * RIM, y: height * CELL + 2 * RIM };
    const behaviour = zoom<HTMLDivElement, unknown>()
      .translateExtent([
        [-RIM, -RIM],
        [span.x - RIM, span.y - RIM],
      ])
      .clickDistance(TAP_SLOP)
      .on('zoom', ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        world.current?.toggleAttribute('data-dragged', Boolean(sourceEvent));
        world.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`);
      });

    function follow(squares: readonly Square[], around = 2): void {
      const box = viewport.current;
      if (!box || squares.length === 0) return;
      followed.current = [squares, around];
      for (const square of squares) {
        const transform = zoomTransform(box);
        const { x, y } = centreOf(size, square);
        const margin = (around + 0.5) * CELL * transform.k;
        const dx = shortfall(transform.applyX(x), box.clientWidth, margin);
        const dy = shortfall(transform.applyY(y), box.clientHeight, margin);
        if (dx || dy) behaviour.translateBy(select(box), dx / transform.k, dy / transform.k);
      }
    }

    function fit(box: HTMLDivElement): void {
      const whole = Math.min(box.clientWidth / span.x, box.clientHeight / span.y, LARGEST_FITTED / CELL);
      if (whole <= 0) return;
      const across = Math.min(box.clientWidth / span.x, CLOSE / CELL);
      const scale = [whole, across].find((each) => each * CELL >= SMALLEST_TO_TAP) ?? CLOSE / CELL;
      const centred = zoomIdentity
        .translate(box.clientWidth / 2, box.clientHeight / 2)
        .scale(scale)
        .translate(RIM - span.x / 2, RIM - span.y / 2);
      behaviour.scaleExtent([whole, LARGEST / CELL]).transform(select(box), centred);
      follow(...followed.current);
    }

    function attach(box: HTMLDivElement): () => void {
      // A second tap on a square means "go", so it must not also zoom.
      select(box).call(behaviour).on('dblclick.zoom', null);
      fit(box);
      const observer = new ResizeObserver(() => fit(box));
      observer.observe(box);
      return () => {
        observer.disconnect();
        select(box).on('.zoom', null);
      };
    }

    const camera: Camera = {
      viewport,
      world,
      follow,
      zoomBy(factor) {
        if (viewport.current) behaviour.scaleBy(select(viewport.current), factor);
        follow(...followed.current);
      },
      squareUnder({ clientX, clientY }) {
        const floor = world.current?.getBoundingClientRect();
        if (!floor) return undefined;
        const side = floor.width / width;
        return squareAt(size, Math.floor((clientX - floor.left) / side), Math.floor((clientY - floor.top) / side));
      },
    };
    return { camera, attach };
  }, [width, height]);

  useLayoutEffect(() => (viewport.current ? attach(viewport.current) : undefined), [attach]);
  return camera;
}

/** How far a position must move to lie at least `margin` inside a length. */
function shortfall(position: number, length: number, margin: number): number {
  const room = Math.min(margin, length / 2);
  return Math.min(Math.max(position, room), length - room) - position;
}
