import { MODES, TEAM_COLOURS } from './arena.ts';
import type { Arena, Mode, Square, Team } from './arena.ts';
import { squareName, squaresOf, tileAt } from './grid.ts';
import { pieceName } from './pieces.ts';
import { reachedFrom, routesFor, standable } from './routes.ts';

export const MAX_SPAWNS = 64;

export interface Problem {
  /** A sentence that names the place and the cause. */
  readonly message: string;
  /** The squares at fault, if any are. */
  readonly squares: readonly Square[];
}

export interface Format {
  readonly mode: Mode;
  /** How many teams play, in a mode that has them. By default, as many as have spawns, and at least two. */
  readonly teams?: number;
}

/** Those who walk by the same routes, and where they come in. */
export interface Side {
  readonly team: Team | undefined;
  readonly spawns: readonly Square[];
}

/** Why a bout cannot be played on an arena, taken after `withFeatures`. Empty if it can. */
export function checkArena(arena: Arena, format: Format): Problem[] {
  const problems = [...missingPieces(arena, format.mode), ...misplacedPieces(arena)];
  return problems.length > 0 ? problems : blockedRoutes(arena, format);
}

/** The modes whose own pieces, if they have any, are on the map. */
export function supportedModes(arena: Arena): Mode[] {
  return MODES.filter((mode) => mode === 'free-for-all' || mode === 'teams' || objectivesOf(arena, mode).length > 0);
}

/** A team comes in at its own spawns. One that has none, like a fighter with no team, may use any. */
export function sidesOf(arena: Arena, { mode, teams }: Format): Side[] {
  const spawns = squaresOf(arena, 'spawn');
  if (mode === 'free-for-all') return [{ team: undefined, spawns }];
  const count =
    mode === 'capture-the-flag' ? 2 : (teams ?? Math.max(1, ...spawns.map((s) => teamAt(arena, s) ?? 0)) + 1);
  return Array.from({ length: count }, (_, team) => {
    const own = spawns.filter((square) => teamAt(arena, square) === team);
    return { team, spawns: own.length > 0 ? own : spawns };
  });
}

/** `red spawn at C4` */
export function placeName(arena: Arena, square: Square): string {
  return `${pieceName(tileAt(arena, square))} at ${squareName(arena, square)}`;
}

function teamAt(arena: Arena, square: Square): Team | undefined {
  const tile = tileAt(arena, square);
  return 'team' in tile ? tile.team : undefined;
}

const basesOf = (arena: Arena, team: Team) => squaresOf(arena, 'flag-base').filter((s) => teamAt(arena, s) === team);

function objectivesOf(arena: Arena, mode: Mode): Square[] {
  if (mode === 'domination') return squaresOf(arena, 'control-point');
  return mode === 'capture-the-flag' ? [...basesOf(arena, 0), ...basesOf(arena, 1)] : [];
}

function* missingPieces(arena: Arena, mode: Mode): Generator<Problem> {
  const spawns = squaresOf(arena, 'spawn');
  if (spawns.length === 0) yield { message: 'There is no spawn.', squares: [] };
  if (spawns.length > MAX_SPAWNS) {
    yield { message: `There are ${spawns.length} spawns; the limit is ${MAX_SPAWNS}.`, squares: spawns };
  }
  if (standable(arena).filter(Boolean).length < 2) yield { message: 'There is no room for two fighters.', squares: [] };
  if (mode === 'domination' && objectivesOf(arena, mode).length === 0) {
    yield { message: 'Domination needs a control point.', squares: [] };
  }
  for (const team of mode === 'capture-the-flag' ? [0, 1] : []) {
    const bases = basesOf(arena, team);
    if (bases.length === 1) continue;
    const found = bases.length === 0 ? 'there is none' : `there are ${bases.length}`;
    yield { message: `Capture the flag needs one ${TEAM_COLOURS[team]} flag base, and ${found}.`, squares: bases };
  }
}

function* misplacedPieces(arena: Arena): Generator<Problem> {
  const at = (square: Square, message: string) => ({ message, squares: [square] });
  const open = standable(arena);
  const bodies = new Set<Square>();
  for (const { kind, body } of [...arena.mounts, ...arena.automaticWeapons]) {
    const weapon = `The ${kind.replaceAll('-', ' ')} at ${squareName(arena, body)}`;
    const ground = tileAt(arena, body);
    if (bodies.has(body)) yield at(body, `${weapon} shares its square with another weapon.`);
    else if (ground.kind !== 'floor') yield at(body, `${weapon} must stand on floor, not on ${pieceName(ground)}.`);
    bodies.add(body);
  }
  for (const { firing } of arena.mounts) {
    if (!open[firing]) yield at(firing, `Nobody can stand on the firing square at ${squareName(arena, firing)}.`);
  }
  for (const { triggers, field } of arena.lasers) {
    for (const trigger of triggers.filter((square) => field.includes(square))) {
      yield at(trigger, `The laser trigger at ${squareName(arena, trigger)} lies in its own field.`);
    }
  }
}

function blockedRoutes(arena: Arena, format: Format): Problem[] {
  const starts = sidesOf(arena, format).flatMap(({ team, spawns }) => {
    const routes = routesFor(arena, team);
    return spawns.map((spawn) => {
      const reach = new Set(reachedFrom(routes, [spawn]));
      const who = team === undefined ? 'A fighter' : `A ${TEAM_COLOURS[team]} fighter`;
      return { spawn, reach, who: `${who} from the spawn at ${squareName(arena, spawn)}` };
    });
  });
  const problems: Problem[] = [];
  for (const objective of objectivesOf(arena, format.mode)) {
    const barred = starts.filter(({ reach }) => !reach.has(objective));
    if (!barred[0]) continue;
    const squares = [objective, ...new Set(barred.map(({ spawn }) => spawn))];
    problems.push({ message: `${barred[0].who} cannot reach the ${placeName(arena, objective)}.`, squares });
  }
  const reported = new Set<Square>();
  for (const start of starts.toSorted((a, b) => a.reach.size - b.reach.size)) {
    if (reported.has(start.spawn)) continue;
    const reach = [...start.reach];
    const apart = starts.find((other) => !reported.has(other.spawn) && !reach.some((s) => other.reach.has(s)));
    if (!apart) continue;
    reported.add(start.spawn);
    const message = `${start.who} can never meet one from the spawn at ${squareName(arena, apart.spawn)}.`;
    problems.push({ message, squares: [start.spawn, apart.spawn] });
  }
  return problems;
}
