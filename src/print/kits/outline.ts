import { listEdges, pointOf } from '../../games/slagpit/arena/index.ts';
import type { Arena, Direction, Square } from '../../games/slagpit/arena/index.ts';
import { FAINT, INK } from '../layout/pen.ts';
import type { Pen } from '../layout/pen.ts';

const SIDES: Readonly<Record<Direction, string>> = { north: 'h1', west: 'v1', south: 'm0 1h1', east: 'm1 0v1' };

/** An arena in a few plain shapes, for squares too small for their art, which would cost far more to draw. */
export function drawOutline(pen: Pen, arena: Arena, side: number): void {
  const from = (square: Square) => `M${pointOf(arena, square).x} ${pointOf(arena, square).y}`;
  const fill = (shape: string, colour: string, isWanted: (kind: string) => boolean) => {
    const path = arena.squares.map(({ kind }, square) => (isWanted(kind) ? from(square) + shape : '')).join('');
    if (path) pen.path(path, { fill: colour }, 0, 0, side);
  };
  fill('h1v1h-1z', pen.lowInk ? '#c8c5c0' : FAINT, (kind) => kind === 'rock');
  fill('m.2.2h.6v.6h-.6z', '#e9a15c', (kind) => kind !== 'rock' && kind !== 'floor');
  const edges = listEdges(arena).map(({ square, side }) => from(square) + SIDES[side]);
  pen.path(`M0 0H${arena.width}V${arena.height}H0z${edges.join('')}`, { stroke: INK, weight: side / 8 }, 0, 0, side);
}
