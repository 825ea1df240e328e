import {
  DIRECTIONS,
  edgeAt,
  edgeIndex,
  emptyArena,
  pointOf,
  squareAt,
  tileAt,
} from '../../games/slagpit/arena/index.ts';
import type { Arena, Point, Square } from '../../games/slagpit/arena/index.ts';
import type { Box } from '../layout/pen.ts';

/**
 * Some squares of an arena, one more all round and the rest of any mount on them, with
 * the place of their corner. A page draws this and clips it, which spares each page the whole arena.
 * Every laser stays in the list, so that each keeps its number.
 */
export function surroundings(arena: Arena, part: Box): Point & { readonly arena: Arena } {
  const isInPart = ({ x, y }: Point) => squareAt(part, x - part.x, y - part.y) !== undefined;
  const mounted = arena.mounts
    .map(({ body, firing }) => [pointOf(arena, body), pointOf(arena, firing)])
    .filter((points) => points.some(isInPart));
  const corners = [
    { x: part.x - 1, y: part.y - 1 },
    { x: part.x + part.width, y: part.y + part.height },
    ...mounted.flat(),
  ];
  const span = (axis: 'x' | 'y', length: number) => {
    const all = corners.map((corner) => corner[axis]);
    const start = Math.max(0, Math.min(...all));
    return [start, Math.min(length, Math.max(...all) + 1) - start] as const;
  };
  const [[x, width], [y, height]] = [span('x', arena.width), span('y', arena.height)];
  const blank = emptyArena({ width, height });
  const inner = (square: Square) => squareAt(blank, pointOf(arena, square).x - x, pointOf(arena, square).y - y);
  const outer = (square: Square) => (pointOf(blank, square).y + y) * arena.width + pointOf(blank, square).x + x;
  const kept = (squares: readonly Square[]) => squares.flatMap((square) => inner(square) ?? []);
  const edges = [...blank.edges];
  for (const square of blank.squares.keys()) {
    for (const side of DIRECTIONS) edges[edgeIndex(blank, square, side)] = edgeAt(arena, outer(square), side);
  }
  return {
    x,
    y,
    arena: {
      ...blank,
      squares: blank.squares.map((_, square) => tileAt(arena, outer(square))),
      edges,
      lasers: arena.lasers.map(({ triggers, field }) => ({ triggers: kept(triggers), field: kept(field) })),
      mounts: arena.mounts.flatMap((mount) => {
        const [body, firing] = kept([mount.body, mount.firing]);
        return body === undefined || firing === undefined ? [] : { ...mount, body, firing };
      }),
      automaticWeapons: arena.automaticWeapons.flatMap((weapon) =>
        kept([weapon.body]).map((body) => ({ ...weapon, body })),
      ),
    },
  };
}
