import { DIRECTIONS, edgeAt, emptyArena, pointOf, squareAt, tileAt } from '../../../games/slagpit/arena/index.ts';
import type { Arena, Point, Size, Square } from '../../../games/slagpit/arena/index.ts';
import { Draft } from './draft.ts';

/** A rectangle of squares, with the edges in and round it. */
export interface Region extends Point, Size {}

/** What was copied. */
export interface Clip {
  readonly arena: Arena;
  readonly region: Region;
}

export function regionBetween(size: Size, a: Square, b: Square): Region {
  const [p, q] = [pointOf(size, a), pointOf(size, b)];
  return {
    x: Math.min(p.x, q.x),
    y: Math.min(p.y, q.y),
    width: Math.abs(p.x - q.x) + 1,
    height: Math.abs(p.y - q.y) + 1,
  };
}

export function holds(size: Size, region: Region, square: Square): boolean {
  const { x, y } = pointOf(size, square);
  return squareAt(region, x - region.x, y - region.y) !== undefined;
}

/** A region put down at a point, or as near as keeps it on the map. */
export function regionAt(size: Size, region: Region, { x, y }: Point): Region {
  const [width, height] = [Math.min(region.width, size.width), Math.min(region.height, size.height)];
  return {
    x: Math.max(0, Math.min(x, size.width - width)),
    y: Math.max(0, Math.min(y, size.height - height)),
    width,
    height,
  };
}

const squaresIn = (arena: Arena, region: Region) =>
  [...arena.squares.keys()].filter((square) => holds(arena, region, square));

export function erased(arena: Arena, region: Region): Arena {
  const draft = new Draft(arena);
  const squares = squaresIn(arena, region);
  draft.clear(squares);
  for (const square of squares) draft.clearSides(square);
  return draft.arena;
}

/** Where each square of a clip's arena lands, if on the map at all, when the clip's corner is put at a point. */
function landing({ arena, region }: Clip, onto: Size, at: Point) {
  return (square: Square) => {
    const { x, y } = pointOf(arena, square);
    return squareAt(onto, x - region.x + at.x, y - region.y + at.y);
  };
}

export function pasted(onto: Arena, clip: Clip, at: Point): Arena {
  const { arena, region } = clip;
  const land = landing(clip, onto, at);
  const landed = (squares: readonly Square[]) =>
    squares.flatMap((square) => (holds(arena, region, square) ? (land(square) ?? []) : []));
  const draft = new Draft(onto);
  draft.clear(landed([...arena.squares.keys()]));
  for (const square of squaresIn(arena, region)) {
    const target = land(square);
    if (target === undefined) continue;
    draft.setTile(target, tileAt(arena, square));
    for (const side of DIRECTIONS) draft.setEdge(target, side, edgeAt(arena, square, side));
  }
  for (const weapon of [...arena.mounts, ...arena.automaticWeapons]) {
    const [body] = landed([weapon.body]);
    const firing = 'firing' in weapon ? land(weapon.firing) : body;
    if (body !== undefined && firing !== undefined)
      draft.addWeapon({ ...weapon, body, ...('firing' in weapon && { firing }) });
  }
  for (const { name, squares } of arena.marks ?? []) draft.addMark(name, landed(squares));
  for (const { triggers, field } of arena.lasers) {
    draft.addToLaser(draft.lasers.length, { triggers: landed(triggers), field: landed(field) });
  }
  return draft.arena;
}

/** Unlike a cut and a paste, a move keeps a laser whole when it takes only part of it. */
export function moved(arena: Arena, region: Region, to: Point): Arena {
  const land = landing({ arena, region }, arena, to);
  const follow = (squares: readonly Square[]) =>
    squares.flatMap((square) => {
      if (holds(arena, region, square)) return land(square) ?? [];
      return holds(arena, { ...region, ...to }, square) ? [] : square;
    });
  const unlit = { ...arena, lasers: [] };
  const draft = new Draft(pasted(erased(unlit, region), { arena: unlit, region }, to));
  draft.lasers = arena.lasers.map(({ triggers, field }) => ({ triggers: follow(triggers), field: follow(field) }));
  return { ...draft.arena, modes: arena.modes };
}

/** Grows or crops an arena at its right and foot, or evenly all round. */
export function resized(arena: Arena, size: Size, keep: 'corner' | 'centre'): Arena {
  const { name, description, modes, fighters, width, height } = arena;
  const margin = (growth: number) => (keep === 'centre' ? Math.trunc(growth / 2) : 0);
  const drawn = pasted(
    emptyArena(size),
    { arena, region: { x: 0, y: 0, width, height } },
    { x: margin(size.width - width), y: margin(size.height - height) },
  );
  return { ...drawn, name, description, modes, fighters };
}
