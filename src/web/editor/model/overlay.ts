import {
  distance,
  inArc,
  inSight,
  printedObstacles,
  routesFor,
  squaresOf,
  tileAt,
  walkingDistances,
} from '../../../games/slagpit/arena/index.ts';
import type { Arena, Square } from '../../../games/slagpit/arena/index.ts';
import { weaponsOf } from './weapon-reach.ts';

export const OVERLAYS = ['none', 'sight', 'arcs', 'walking'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The squares that an overlay lights, each with the figure that it shows there, if any. */
export function overlayOf(arena: Arena, overlay: Overlay, cursor: Square): Map<Square, number | undefined> {
  const squares = [...arena.squares.keys()];
  const obstacles = printedObstacles(arena);
  if (overlay === 'sight') {
    return new Map(
      squares.filter((square) => inSight(arena, cursor, square, obstacles)).map((square) => [square, undefined]),
    );
  }
  const figures =
    overlay === 'arcs' ? weaponsCovering(arena, cursor) : overlay === 'walking' ? movesTo(arena, cursor) : [];
  return new Map([...figures.entries()].filter(([, figure]) => figure > 0 && figure < Infinity));
}

/** How many weapons can fire on each square: the one under the cursor, or else all of them. */
function weaponsCovering(arena: Arena, cursor: Square): number[] {
  const obstacles = printedObstacles(arena);
  const all = weaponsOf(arena);
  const pointedAt = all.filter(({ body, from }) => body === cursor || from === cursor);
  const weapons = pointedAt.length > 0 ? pointedAt : all;
  return arena.squares.map(
    ({ kind }, square) =>
      weapons.filter(({ from, facing, arcs, nearest, farthest, needsSight }) => {
        const range = distance(arena, from, square);
        if (kind === 'rock' || range < nearest || range > farthest || !inArc(arena, from, square, facing, arcs))
          return false;
        return !needsSight || inSight(arena, from, square, obstacles);
      }).length,
  );
}

/** Moves to each square from the spawn under the cursor, or else from the nearest spawn. */
function movesTo(arena: Arena, cursor: Square): number[] {
  const spawns = tileAt(arena, cursor).kind === 'spawn' ? [cursor] : squaresOf(arena, 'spawn');
  const byTeam = new Map<number | undefined, Square[]>();
  for (const spawn of spawns) {
    const tile = tileAt(arena, spawn);
    const team = 'team' in tile ? tile.team : undefined;
    byTeam.set(team, [...(byTeam.get(team) ?? []), spawn]);
  }
  const walks = [...byTeam].map(([team, from]) => walkingDistances(routesFor(arena, team), from));
  return arena.squares.map((_, square) => Math.min(...walks.map((moves) => moves[square] ?? Infinity)));
}
