import { msg, must, term, type Seat, type Text } from '../../../../kernel/index.ts';
import { DIRECTIONS, type Direction, type Square } from '../../arena/index.ts';
import { blame } from '../blame.ts';
import { oncePerBoard } from '../board/board.ts';
import { stepFrom, type Step } from '../board/steps.ts';
import type { ChoiceOf } from '../choices.ts';
import { events } from '../events.ts';
import { fighterOf, squareOf } from '../fighters.ts';
import { slagpit, type Bout, type BoutAction } from '../kit.ts';
import { describeWay } from '../movement/describe.ts';
import { travel } from '../movement/travel.ts';
import { wayAlong, wayOfStep, type Way } from '../movement/way.ts';
import type { BoutPreview } from '../preview.ts';
import { placeName } from '../wording.ts';

export const NO_POINTS: Text = msg('You have no movement points left.');

/** A step into a fall enters no square, and still costs its point. */
const pointsFor = ({ legs }: Way): number =>
  Math.max(
    1,
    legs.reduce((total, { cost }) => total + cost, 0),
  );

export function describeWalk(
  game: Bout,
  seat: Seat,
  way: Way,
): Pick<BoutPreview, 'path' | 'risks' | 'victims' | 'points'> {
  return { ...describeWay(game, seat, way), points: pointsFor(way) };
}

export function walk(game: Bout, seat: Seat, way: Way): void {
  const last = way.legs.at(-1);
  if (last) game.emit(events['set-off'], { seat, to: last.square, points: pointsFor(way) });
  game.push(travel(seat, way));
}

/** The way of one step through the wall or door on a side, if the fighter has the points and there is room beyond. */
export function wayThrough(game: Bout, seat: Seat, direction: Direction): Way | undefined {
  const step = stepFrom(game, fighterOf(game, seat).team, squareOf(game, seat), direction, true);
  return step.cost <= game.world.turn.points ? wayOfStep(game, seat, step) : undefined;
}

/** The ordinary step that a fighter would take in a direction. */
export function stepOf(game: Bout, seat: Seat, direction: Direction): Step {
  const { steps } = game.derived.stepsOf(fighterOf(game, seat).team);
  return must(steps[4 * squareOf(game, seat) + DIRECTIONS.indexOf(direction)]);
}

const wayTo = (game: Bout, to: Square): Way => wayAlong(game, game.derived.pathfinder.of(game).routeTo(to));

/** By square. Most choices of a bout are moves, so each is made once. */
const movesOf = oncePerBoard((game) =>
  game.content.arena.squares.map((_, to): ChoiceOf<'move'> => ({ type: 'move', to })),
);

export const move: BoutAction<ChoiceOf<'move'>> = slagpit.action({
  type: 'move',
  label: msg('Move'),
  traits: { moves: true },
  offer(game) {
    if (game.world.turn.points === 0) return [];
    const { reached, rules } = game.derived.pathfinder.of(game);
    for (const rule of rules) blame(game, rule);
    const moves = movesOf(game);
    return reached.map((to) => moves[to] as ChoiceOf<'move'>);
  },
  whyNot: (game) => (game.world.turn.points === 0 ? NO_POINTS : msg('There is no free square that you can get to.')),
  describe: (game, seat, { to }) => ({
    label: msg('Move to {place}', { place: placeName(game, to) }),
    at: to,
    tool: msg('Move'),
    ...describeWalk(game, seat, wayTo(game, to)),
  }),
  perform: (game, seat, { to }) => walk(game, seat, wayTo(game, to)),
});

/** Whether a fighter can take a single step that is not just what some move would do. */
function isStepOfItsOwn(game: Bout, seat: Seat, step: Step): boolean {
  if (step.rules.length === 0 || step.cost > game.world.turn.points) return false;
  const way = wayOfStep(game, seat, step);
  const last = way?.legs.at(-1);
  if (!last || way?.brink) return way !== undefined;
  const route = game.derived.pathfinder.of(game).routeTo(last.square);
  return route.length !== 1 || route[0]?.step !== step;
}

const wayOf = (game: Bout, seat: Seat, direction: Direction): Way =>
  must(wayOfStep(game, seat, stepOf(game, seat, direction)));

export const step: BoutAction<ChoiceOf<'step'>> = slagpit.action({
  type: 'step',
  label: msg('Step'),
  traits: { moves: true },
  offer(game, seat) {
    if (game.world.turn.points === 0) return [];
    const choices: ChoiceOf<'step'>[] = [];
    const { steps } = game.derived.stepsOf(fighterOf(game, seat).team);
    const first = 4 * squareOf(game, seat);
    for (let way = 0; way < DIRECTIONS.length; way++) {
      const step = steps[first + way] as Step;
      if (!isStepOfItsOwn(game, seat, step)) continue;
      choices.push({ type: 'step', direction: DIRECTIONS[way] as Direction });
      blame(game, (step.fall ?? step.carry?.fall)?.source.rule);
    }
    return choices;
  },
  describe(game, seat, { direction }) {
    const way = wayOf(game, seat, direction);
    const [first] = way.legs;
    return {
      label: way.brink
        ? msg('Step {direction}, and go over the {edge}', {
            direction: term(direction),
            edge: term(way.brink.source.name),
          })
        : msg('Step {direction}', { direction: term(direction) }),
      at: first?.square ?? squareOf(game, seat),
      side: first ? undefined : direction,
      tool: msg('Move'),
      ...describeWalk(game, seat, way),
    };
  },
  perform: (game, seat, { direction }) => walk(game, seat, wayOf(game, seat, direction)),
});
