import { listed, msg, type Text } from '../../../kernel/index.ts';
import type { Arena, Square } from './arena.ts';
import { checkArena, pieceAndSquare, problemAt, sidesOf } from './check.ts';
import type { Problem, Side } from './check.ts';
import { FEATURES, featuresOf, withFeatures } from './features.ts';
import { squareName, squaresOf, tileAt } from './grid.ts';
import { mainArea, networkOf, reachedFrom, reversed, routesFor, standable, walkingDistances } from './routes.ts';

export interface Review {
  /** What stops a bout in one of the arena's modes, with every feature alive. */
  readonly problems: readonly Problem[];
  /** What can be played, but is probably a slip. */
  readonly warnings: readonly Problem[];
}

/** Everything that the maker of an arena should hear about it. */
export function reviewArena(arena: Arena): Review {
  const problems = problemsOf(arena);
  const sides = arena.modes.flatMap((mode) => sidesOf(arena, { mode }));
  const warnings = [
    ...lonelyTeleporters(arena),
    ...halfLasers(arena),
    ...unreachable(arena, sides),
    ...sides.flatMap((side) => traps(arena, side)),
    ...(problems.length === 0 ? neededFeatures(arena) : []),
  ];
  return { problems, warnings: distinct(warnings) };
}

const distinct = (problems: Problem[]) => [...new Map(problems.map((problem) => [problem.message, problem])).values()];
const problemsOf = (arena: Arena) => distinct(arena.modes.flatMap((mode) => checkArena(arena, { mode })));

/** `C4`, `C4 and D4`, `C4 and 5 more squares` */
function some(arena: Arena, squares: readonly Square[]): Text {
  const names = squares.slice(0, 2).map((square) => squareName(arena, square));
  if (squares.length <= 2) return listed(names);
  return msg('{square} and {count, plural, other {{count} more squares}}', {
    square: names[0] ?? '',
    count: squares.length - 1,
  });
}

function* lonelyTeleporters(arena: Arena): Generator<Problem> {
  const [teleporters = [], entrances = [], exits = []] = (['teleporter', 'entrance', 'exit'] as const).map((kind) =>
    squaresOf(arena, kind),
  );
  const network = (square: Square) => networkOf(tileAt(arena, square));
  const cases = [
    [teleporters, teleporters, 'partner'],
    [entrances, exits, 'exit'],
    [exits, entrances, 'entrance'],
  ] as const;
  for (const [squares, partners, partner] of cases) {
    for (const square of squares) {
      if (partners.some((other) => other !== square && network(other) === network(square))) continue;
      const text = msg(
        'The {piece} at {square} has no {partner, select, exit {exit} entrance {entrance} other {partner}}.',
        { ...pieceAndSquare(arena, square), partner },
      );
      yield problemAt([square], text);
    }
  }
}

function* halfLasers(arena: Arena): Generator<Problem> {
  const open = standable(arena);
  for (const { triggers, field } of arena.lasers) {
    if (field.length === 0) {
      yield problemAt(
        triggers,
        msg('The laser trigger at {squares} has no field.', { squares: some(arena, triggers) }),
      );
    } else if (!triggers.some((square) => open[square])) {
      yield problemAt(
        field,
        msg('The laser field at {squares} has no trigger to stand on.', { squares: some(arena, field) }),
      );
    }
  }
}

function unreachable(arena: Arena, sides: readonly Side[]): Problem[] {
  if (squaresOf(arena, 'spawn').length === 0) return [];
  const walks = sides.map(({ team, spawns }) => walkingDistances(routesFor(arena, team), spawns));
  const squares = standable(arena).flatMap((open, square) =>
    open && walks.every((distances) => distances[square] === Infinity) ? square : [],
  );
  if (squares.length === 0) return [];
  return [problemAt(squares, msg('Nobody can walk to {squares}.', { squares: some(arena, squares) }))];
}

function traps(arena: Arena, { team, spawns }: Side): Problem[] {
  const routes = routesFor(arena, team);
  const reached = reachedFrom(routes, spawns);
  const main = mainArea(routes, reached);
  const [fromMain, toMain] = [walkingDistances(routes, main), walkingDistances(reversed(routes), main)];
  const squares = reached.filter((square) => fromMain[square] !== Infinity && toMain[square] === Infinity);
  if (squares.length === 0) return [];
  return [problemAt(squares, msg('There is no way back out of {squares}.', { squares: some(arena, squares) }))];
}

function neededFeatures(arena: Arena): Problem[] {
  return featuresOf(arena).flatMap((feature) => {
    const others = FEATURES.filter((other) => other !== feature);
    const [problem] = problemsOf(withFeatures(arena, others));
    if (!problem) return [];
    const text = msg(
      'With {feature, select, cliffs {cliffs} belts {belts} lasers {lasers} solid_walls {solid walls} ' +
        'solid_doors {solid doors} team_doors {team doors} one_way_teleporters {one way teleporters} ' +
        'lettered_teleporters {lettered teleporters} windows {windows} mounts {mounts} other {automatic weapons}} ' +
        'switched off, the arena cannot be played. {problem}',
      { feature, problem: problem.text },
    );
    return problemAt(problem.squares, text);
  });
}
