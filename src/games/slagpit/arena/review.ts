import type { Arena, Square } from './arena.ts';
import { checkArena, placeName, sidesOf } from './check.ts';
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
function some(arena: Arena, squares: readonly Square[]): string {
  const names = squares.slice(0, 2).map((square) => squareName(arena, square));
  return squares.length > 2 ? `${names[0]} and ${squares.length - 1} more squares` : names.join(' and ');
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
      yield { message: `The ${placeName(arena, square)} has no ${partner}.`, squares: [square] };
    }
  }
}

function* halfLasers(arena: Arena): Generator<Problem> {
  const open = standable(arena);
  for (const { triggers, field } of arena.lasers) {
    if (field.length === 0) {
      yield { message: `The laser trigger at ${some(arena, triggers)} has no field.`, squares: triggers };
    } else if (!triggers.some((square) => open[square])) {
      yield { message: `The laser field at ${some(arena, field)} has no trigger to stand on.`, squares: field };
    }
  }
}

function unreachable(arena: Arena, sides: readonly Side[]): Problem[] {
  if (squaresOf(arena, 'spawn').length === 0) return [];
  const walks = sides.map(({ team, spawns }) => walkingDistances(routesFor(arena, team), spawns));
  const squares = standable(arena).flatMap((open, square) =>
    open && walks.every((distances) => distances[square] === Infinity) ? square : [],
  );
  return squares.length === 0 ? [] : [{ message: `Nobody can walk to ${some(arena, squares)}.`, squares }];
}

function traps(arena: Arena, { team, spawns }: Side): Problem[] {
  const routes = routesFor(arena, team);
  const reached = reachedFrom(routes, spawns);
  const main = mainArea(routes, reached);
  const [fromMain, toMain] = [walkingDistances(routes, main), walkingDistances(reversed(routes), main)];
  const squares = reached.filter((square) => fromMain[square] !== Infinity && toMain[square] === Infinity);
  return squares.length === 0 ? [] : [{ message: `There is no way back out of ${some(arena, squares)}.`, squares }];
}

function neededFeatures(arena: Arena): Problem[] {
  return featuresOf(arena).flatMap((feature) => {
    const others = FEATURES.filter((other) => other !== feature);
    const [problem] = problemsOf(withFeatures(arena, others));
    const off = `With ${feature.replaceAll('-', ' ')} switched off, the arena cannot be played.`;
    return problem ? { ...problem, message: `${off} ${problem.message}` } : [];
  });
}
