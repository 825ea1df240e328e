import { tileAt, type Arena, type Square } from '../../../../games/slagpit/arena/index.ts';

/** The tiles with nothing in their middle. */
const BARE = ['floor', 'channel', 'belt'];
const CORNERS = [
  [0, 0],
  [1, 1],
  [1, 0],
  [0, 1],
] as const;

/** Whether a piece in the middle of a square hides nothing that is printed there. */
export function isBare(arena: Arena, square: Square): boolean {
  return BARE.includes(tileAt(arena, square).kind) && !arena.lasers.some(({ triggers }) => triggers.includes(square));
}

/** The transform for one of `count` things that lie on a square, so that they hide neither each other nor the tile. */
export function placeInHeap(arena: Arena, square: Square, index: number, count: number): string {
  const bare = isBare(arena, square);
  if (bare && count === 1) return '';
  const [x, y] = CORNERS[index] ?? [0.5, bare ? 0.5 : 0];
  const [scale, span] = bare ? [0.7, 31] : [0.55, 41];
  return `translate(${x * span - 6} ${y * span - 6}) scale(${scale})`;
}
