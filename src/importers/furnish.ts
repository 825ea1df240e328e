import {
  checkArena,
  FLOOR,
  mainArea,
  MAX_FIGHTERS,
  MAX_SIDE,
  MAX_SPAWNS,
  MIN_FIGHTERS,
  pointOf,
  reachedFrom,
  reversed,
  routesFor,
  squareName,
  squaresOf,
  standable,
  supportedModes,
  weaponTitle,
  walkingDistances,
} from '../games/slagpit/arena/index.ts';
import type { Arena, Point, Routes, Size, Square, Tile } from '../games/slagpit/arena/index.ts';
import { msg } from '../kernel/index.ts';
import type { Warnings } from './report.ts';

/** Spawns and crates stay within this many moves of the middle, so that fighters meet even on a sprawling map. */
const REACH = 12;
const SQUARES_PER_CRATE = 30;
const SQUARES_PER_SPAWN = 12;

/** Gives an imported map the spawns and crates that it lacks, and the modes that it can then be played in. */
export function furnish(drawn: Arena, warnings: Warnings): Arena {
  const bare = withoutMisplaced(drawn, warnings);
  const routes = routesFor(bare);
  const area = mainArea(
    routes,
    standable(bare).flatMap((open, square) => (open ? square : [])),
  );
  let arena = withoutStraySpawns(bare, routes, area, warnings);
  const spawns = squaresOf(arena, 'spawn');
  const ground = fightingGround(arena, routes, spawns.length > 0 ? reachedFrom(routes, spawns) : area);
  const add = (kind: 'spawn' | 'crate', count: number) => {
    const taken = squaresOf(arena, 'spawn');
    const squares = spread(arena, routes, ground, taken, count);
    if (squares.length === 0) return;
    const names = squares.map((square) => squareName(arena, square)).join(', ');
    warnings.add(
      msg('The map had {lack, select, crate {no crate} spawn {no spawn} other {only one spawn}}: added {squares}', {
        lack: kind === 'spawn' && taken.length > 0 ? 'second' : kind,
        squares: names,
      }),
    );
    arena = withTiles(arena, squares, { kind });
  };
  const clamp = (count: number, least: number, most: number) => Math.max(least, Math.min(most, Math.floor(count)));
  if (spawns.length < MIN_FIGHTERS) add('spawn', clamp(ground.length / SQUARES_PER_SPAWN, 2, 4) - spawns.length);
  if (squaresOf(arena, 'crate').length === 0) add('crate', clamp(ground.length / SQUARES_PER_CRATE, 1, 8));
  const fighters = { min: MIN_FIGHTERS, max: clamp(area.length / SQUARES_PER_SPAWN, MIN_FIGHTERS, MAX_FIGHTERS) };
  return withPlayableModes({ ...arena, fighters }, warnings);
}

export function withTiles(arena: Arena, squares: readonly Square[], tile: Tile): Arena {
  const changed = new Set(squares);
  return { ...arena, squares: arena.squares.map((old, square) => (changed.has(square) ? tile : old)) };
}

/** One turret on a wall, or one trigger in its own field, would keep the whole map from being played. */
function withoutMisplaced(arena: Arena, warnings: Warnings): Arena {
  const weapons = [...arena.mounts, ...arena.automaticWeapons];
  const open = standable(arena);
  const fits = (weapon: (typeof weapons)[number]): boolean => {
    const isFirst = weapons.find(({ body }) => body === weapon.body) === weapon;
    if (isFirst && arena.squares[weapon.body]?.kind === 'floor' && (!('firing' in weapon) || open[weapon.firing]))
      return true;
    const place = squareName(arena, weapon.body);
    warnings.add(
      msg('Dropped the {weapon} at {place}, which had no floor to stand on or be fired from', {
        weapon: weaponTitle(weapon.kind),
        place,
      }),
    );
    return false;
  };
  const lasers = arena.lasers.flatMap(({ triggers, field }) => {
    const rest = field.filter((square) => !triggers.includes(square));
    warnings.add(msg('Took a laser’s trigger out of its own field'), field.length - rest.length);
    if (triggers.length > 0 && rest.length > 0) return { triggers, field: rest };
    warnings.add(
      triggers.length > 0 ? msg('Dropped a laser that had no field') : msg('Dropped a laser that had no trigger'),
    );
    return [];
  });
  return { ...arena, lasers, mounts: arena.mounts.filter(fits), automaticWeapons: arena.automaticWeapons.filter(fits) };
}

function withoutStraySpawns(arena: Arena, routes: Routes, area: Square[], warnings: Warnings): Arena {
  const spawns = squaresOf(arena, 'spawn');
  const playable = supportedModes(arena).some((mode) => checkArena(arena, { mode }).length === 0);
  if (playable && spawns.length >= MIN_FIGHTERS) return arena;
  const joined = new Set(reachedFrom(reversed(routes), area));
  const useful = spawns.filter((spawn) => joined.has(spawn));
  const kept = useful.length > MAX_SPAWNS ? spread(arena, routes, useful, [], MAX_FIGHTERS) : useful;
  warnings.add(msg('Removed a spawn that was cut off from the rest of the map'), spawns.length - useful.length);
  warnings.add(
    msg('Removed a spawn, as there were more than {most}', { most: MAX_SPAWNS }),
    useful.length - kept.length,
  );
  const removed = spawns.filter((spawn) => !kept.includes(spawn));
  return withTiles(arena, removed, FLOOR);
}

/** The bare floor of an area, near its middle. */
function fightingGround(arena: Arena, routes: Routes, area: readonly Square[]): Square[] {
  const used = new Set([
    ...arena.mounts.map(({ firing }) => firing),
    ...arena.lasers.flatMap(({ triggers, field }) => [...triggers, ...field]),
  ]);
  const floor = area.filter((square) => arena.squares[square]?.kind === 'floor' && !used.has(square));
  const fromEnds = spread(arena, routes, floor, [], 8).map((end) => walkingDistances(routes, [end]));
  const middle = best(floor, (square) =>
    fromEnds.reduce((sum, moves) => sum - Math.min(moves[square] ?? 0, floor.length) ** 2, 0),
  );
  const fromMiddle = walkingDistances(routes, middle === undefined ? [] : [middle]);
  const near = floor.filter((square) => (fromMiddle[square] ?? Infinity) <= REACH);
  return near.length >= MIN_FIGHTERS ? near : floor;
}

/** Up to `count` squares, each as far a walk as can be from those before it and from `taken`. */
function spread(
  size: Size,
  routes: Routes,
  among: readonly Square[],
  taken: readonly Square[],
  count: number,
): Square[] {
  const chosen: Square[] = [];
  while (chosen.length < count) {
    const before = [...taken, ...chosen];
    const moves = walkingDistances(routes, before.length > 0 ? before : among.slice(0, 1));
    const free = among.filter((square) => !before.includes(square));
    const crowFlies = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
    const apart = (square: Square) =>
      Math.min(MAX_SIDE, ...before.map((other) => crowFlies(pointOf(size, square), pointOf(size, other))));
    // Walks often tie on open floor, and then the square that is farther as the crow flies is the corner.
    const next = best(free, (square) => (moves[square] ?? 0) * MAX_SIDE + apart(square));
    if (next === undefined) break;
    chosen.push(next);
  }
  return chosen;
}

function best(squares: readonly Square[], score: (square: Square) => number): Square | undefined {
  const scores = squares.map(score);
  return squares[scores.indexOf(Math.max(...scores))];
}

function withPlayableModes(arena: Arena, warnings: Warnings): Arena {
  const modes = supportedModes(arena).filter((mode) => {
    const [problem] = checkArena(arena, { mode });
    if (!problem) return true;
    warnings.add(
      msg(
        'Not playable as {mode, select, teams {teams} domination {domination} capture_the_flag {capture-the-flag} ' +
          'other {free-for-all}}. {problem}',
        { mode, problem: problem.text },
      ),
    );
    return false;
  });
  return modes.length > 0 ? { ...arena, modes } : arena;
}
