import { english, msg, type Text } from '../../../kernel/index.ts';
import { MODES, TEAM_COLOURS } from './arena.ts';
import type { Arena, Mode, Square, Team } from './arena.ts';
import { squareName, squaresOf, tileAt } from './grid.ts';
import { pieceTitle, weaponTitle } from './piece-title.ts';
import { reachedFrom, routesFor, standable } from './routes.ts';

export const MAX_SPAWNS = 64;

export interface Problem {
  /** A sentence that names the place and the cause. */
  readonly text: Text;
  /** The same, in English. */
  readonly message: string;
  /** The squares at fault, if any are. */
  readonly squares: readonly Square[];
}

export function problemAt(squares: readonly Square[], text: Text): Problem {
  return { text, message: english(text), squares };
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
export function pieceAndSquare(arena: Arena, square: Square): { piece: Text; square: string } {
  return { piece: pieceTitle(tileAt(arena, square)), square: squareName(arena, square) };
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
  if (spawns.length === 0) yield problemAt([], msg('There is no spawn.'));
  if (spawns.length > MAX_SPAWNS) {
    yield problemAt(
      spawns,
      msg('There are {count, plural, other {{count} spawns}}; the limit is {most}.', {
        count: spawns.length,
        most: MAX_SPAWNS,
      }),
    );
  }
  if (standable(arena).filter(Boolean).length < 2) yield problemAt([], msg('There is no room for two fighters.'));
  if (mode === 'domination' && objectivesOf(arena, mode).length === 0) {
    yield problemAt([], msg('Domination needs a control point.'));
  }
  for (const team of mode === 'capture-the-flag' ? [0, 1] : []) {
    const bases = basesOf(arena, team);
    if (bases.length === 1) continue;
    const text = msg(
      'Capture the flag needs one {team, select, 0 {red} other {blue}} flag base, and ' +
        '{count, plural, =0 {there is none} other {there are {count}}}.',
      { team, count: bases.length },
    );
    yield problemAt(bases, text);
  }
}

function* misplacedPieces(arena: Arena): Generator<Problem> {
  const at = (square: Square, text: Text) => problemAt([square], text);
  const open = standable(arena);
  const bodies = new Set<Square>();
  for (const { kind, body } of [...arena.mounts, ...arena.automaticWeapons]) {
    const [weapon, square, ground] = [weaponTitle(kind), squareName(arena, body), tileAt(arena, body)];
    if (bodies.has(body)) {
      yield at(body, msg('The {weapon} at {square} shares its square with another weapon.', { weapon, square }));
    } else if (ground.kind !== 'floor') {
      const piece = pieceTitle(ground);
      yield at(body, msg('The {weapon} at {square} must stand on floor, not on {piece}.', { weapon, square, piece }));
    }
    bodies.add(body);
  }
  for (const { firing } of arena.mounts) {
    if (open[firing]) continue;
    yield at(firing, msg('Nobody can stand on the firing square at {square}.', { square: squareName(arena, firing) }));
  }
  for (const { triggers, field } of arena.lasers) {
    for (const trigger of triggers.filter((square) => field.includes(square))) {
      const square = squareName(arena, trigger);
      yield at(trigger, msg('The laser trigger at {square} lies in its own field.', { square }));
    }
  }
}

function blockedRoutes(arena: Arena, format: Format): Problem[] {
  const starts = sidesOf(arena, format).flatMap(({ team, spawns }) => {
    const routes = routesFor(arena, team);
    return spawns.map((spawn) => {
      const reach = new Set(reachedFrom(routes, [spawn]));
      const fighter = msg(
        '{colour, select, red {A red fighter} blue {A blue fighter} green {A green fighter} yellow {A yellow fighter} ' +
          'other {A fighter}} from the spawn at {square}',
        { colour: TEAM_COLOURS[team ?? -1] ?? 'none', square: squareName(arena, spawn) },
      );
      return { spawn, reach, fighter };
    });
  });
  const problems: Problem[] = [];
  for (const objective of objectivesOf(arena, format.mode)) {
    const barred = starts.filter(({ reach }) => !reach.has(objective));
    if (!barred[0]) continue;
    const squares = [objective, ...new Set(barred.map(({ spawn }) => spawn))];
    const params = { fighter: barred[0].fighter, ...pieceAndSquare(arena, objective) };
    problems.push(problemAt(squares, msg('{fighter} cannot reach the {piece} at {square}.', params)));
  }
  const reported = new Set<Square>();
  for (const start of starts.toSorted((a, b) => a.reach.size - b.reach.size)) {
    if (reported.has(start.spawn)) continue;
    const reach = [...start.reach];
    const apart = starts.find((other) => !reported.has(other.spawn) && !reach.some((s) => other.reach.has(s)));
    if (!apart) continue;
    reported.add(start.spawn);
    const text = msg('{fighter} can never meet one from the spawn at {square}.', {
      fighter: start.fighter,
      square: squareName(arena, apart.spawn),
    });
    problems.push(problemAt([start.spawn, apart.spawn], text));
  }
  return problems;
}
