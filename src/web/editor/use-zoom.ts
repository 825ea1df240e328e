import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useEffect, useMemo, type RefObject } from 'react';
import { CELL, centreOf, RIM } from '../../art/slagpit/index.ts';
import type { Size, Square } from '../../games/slagpit/arena/index.ts';
import { useEditor } from './store.ts';

/** Fully zoomed in, about this many squares span the board. */
const CLOSEST_SPAN = 4;

export interface Zoom {
  by(factor: number): void;
  /** Pans as near to a square as the rim allows. */
  show(square: Square): void;
}

/** One finger or the main button draws, so panning takes two fingers, the middle button, or the Look tool. */
function isCameraGesture(event: MouseEvent | TouchEvent): boolean {
  if (event.type === 'wheel') return true;
  if (event.type === 'dblclick') return false;
  return (
    useEditor.getState().brush.tool === 'look' || ('touches' in event ? event.touches.length > 1 : event.button === 1)
  );
}

/** Pans and zooms `world` inside `svg` by its transform, so that no gesture renders anything. */
export function useZoom(
  svg: RefObject<SVGSVGElement | null>,
  world: RefObject<SVGGElement | null>,
  { width, height }: Size,
): Zoom {
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .filter(isCameraGesture)
        .scaleExtent([1, Math.max(1, width / CLOSEST_SPAN, height / CLOSEST_SPAN)])
        .translateExtent([
          [-RIM, -RIM],
          [width * CELL + RIM, height * CELL + RIM],
        ])
        .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
          world.current?.setAttribute('transform', String(transform)),
        ),
    [width, height, world],
  );

  useEffect(() => {
    if (!svg.current) return;
    const board = select(svg.current).call(behaviour);
    behaviour.transform(board, zoomIdentity);
    return () => void board.on('.zoom', null);
  }, [behaviour, svg]);

  return useMemo(
    () => ({
      by(factor) {
        if (svg.current) behaviour.scaleBy(select(svg.current), factor);
      },
      show(square) {
        const { x, y } = centreOf({ width, height }, square);
        if (svg.current) behaviour.translateTo(select(svg.current), x, y);
      },
    }),
    [behaviour, svg, width, height],
  );
}
