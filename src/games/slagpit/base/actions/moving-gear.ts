import { must, type Seat } from '../../../../kernel/index.ts';
import { DIRECTIONS, directionTo, edgeAt, type Direction, type Edge, type Square } from '../../arena/index.ts';
import { trace } from '../blame.ts';
import { NOWHERE } from '../board/steps.ts';
import { playGear } from '../cards.ts';
import type { ChoiceOf } from '../choices.ts';
import { gearOf, held, isFree, squareOf } from '../fighters.ts';
import { slagpit, type Bout, type PitAction } from '../kit.ts';
import { describeWay } from '../movement/describe.ts';
import { travel } from '../movement/travel.ts';
import { jumpTo, type Way } from '../movement/way.ts';
import { placeName } from '../wording.ts';
import { describeWalk, NO_POINTS, stepOf, walk, wayThrough } from './walk.ts';

export const blink: PitAction<ChoiceOf<'blink'>> = slagpit.action({
  type: 'blink',
  label: 'Blink',
  traits: { moves: true, gear: ['blink'] },
  offer(game, seat) {
    const card = held(game, seat, 'blink');
    if (card === undefined) return [];
    const { amount } = gearOf(game, card);
    const distances = game.derived.distancesFrom(squareOf(game, seat));
    const choices: ChoiceOf<'blink'>[] = [];
    for (const to of game.derived.squares)
      if ((distances[to] as number) <= amount && isFree(game, to)) choices.push({ type: 'blink', to });
    return choices;
  },
  describe: (game, seat, { to }) => ({
    label: `Blink to ${placeName(game, to)}`,
    at: to,
    tool: 'Blink',
    card: held(game, seat, 'blink'),
    ...describeWay(game, seat, jumpTo(to, 'blink')),
  }),
  perform(game, seat, { to }) {
    playGear(game, seat, must(held(game, seat, 'blink')));
    game.push(travel(seat, jumpTo(to, 'blink')));
  },
});

/** The square beyond the wall or closed door on a side of a fighter, if a card could take them there. */
export function squareThrough(game: Bout, seat: Seat, direction: Direction): Square | undefined {
  const { to, brink } = stepOf(game, seat, direction);
  return to === NOWHERE && !brink ? wayThrough(game, seat, direction)?.legs[0]?.square : undefined;
}

/** The way to a square that `squareThrough` gave. */
export function wayThroughTo(game: Bout, seat: Seat, to: Square): Way {
  return must(wayThrough(game, seat, must(directionTo(game.content.arena, squareOf(game, seat), to))));
}

/** The wall or door on each side of a fighter that has room beyond it, and the square there. */
function barriersBeside(game: Bout, seat: Seat): { edge: Edge; to: Square }[] {
  return DIRECTIONS.flatMap((direction) => {
    const edge = edgeAt(game.content.arena, squareOf(game, seat), direction);
    const to = edge ? squareThrough(game, seat, direction) : undefined;
    return edge && to !== undefined ? { edge, to } : [];
  });
}

function ruleAgainstGhostStep(game: Bout, seat: Seat): string | undefined {
  const [barrier] = barriersBeside(game, seat);
  return barrier && trace(game, 'barrier', 1, { edge: barrier.edge, against: 'ghost-step' }).rule;
}

export const ghostStep: PitAction<ChoiceOf<'ghost-step'>> = slagpit.action({
  type: 'ghost-step',
  label: 'Ghost step',
  traits: { moves: true, gear: ['ghost-step'], stoppedBy: ruleAgainstGhostStep },
  offer(game, seat) {
    if (!held(game, seat, 'ghost-step')) return [];
    return barriersBeside(game, seat)
      .filter(({ edge }) => game.modify('barrier', 1, { edge, against: 'ghost-step' }) !== Infinity)
      .map(({ to }) => ({ type: 'ghost-step', to }));
  },
  whyNot(game, seat) {
    if (!held(game, seat, 'ghost-step')) return undefined;
    return game.world.turn.points === 0 ? NO_POINTS : 'There is no wall or door beside you that it can pass.';
  },
  describe: (game, seat, { to }) => ({
    label: `Ghost step to ${placeName(game, to)}`,
    at: to,
    tool: 'Ghost step',
    card: held(game, seat, 'ghost-step'),
    ...describeWalk(game, seat, wayThroughTo(game, seat, to)),
  }),
  perform(game, seat, { to }) {
    playGear(game, seat, must(held(game, seat, 'ghost-step')));
    walk(game, seat, wayThroughTo(game, seat, to));
  },
});
