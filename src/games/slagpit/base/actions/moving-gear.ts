import { msg, must, type Choice, type Seat, type Text } from '../../../../kernel/index.ts';
import { DIRECTIONS, edgeAt, type Direction, type Edge, type Square } from '../../arena/index.ts';
import type { Card, Effect } from '../../content/content.ts';
import { trace } from '../blame.ts';
import { NOWHERE } from '../board/steps.ts';
import { playGear } from '../cards.ts';
import type { ChoiceOf } from '../choices.ts';
import { gearOf, held, isFree, squareOf } from '../fighters.ts';
import { slagpit, type Bout, type BoutAction, type Traits } from '../kit.ts';
import { describeWay } from '../movement/describe.ts';
import { travel } from '../movement/travel.ts';
import { jumpTo } from '../movement/way.ts';
import { placeName } from '../wording.ts';
import { describeWalk, NO_POINTS, stepOf, walk, wayThrough } from './walk.ts';

export const blink: BoutAction<ChoiceOf<'blink'>> = slagpit.action({
  type: 'blink',
  label: msg('Blink'),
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
    label: msg('Blink to {place}', { place: placeName(game, to) }),
    at: to,
    tool: msg('Blink'),
    card: held(game, seat, 'blink'),
    ...describeWay(game, seat, jumpTo(to, 'blink')),
  }),
  perform(game, seat, { to }) {
    playGear(game, seat, must(held(game, seat, 'blink')));
    game.push(travel(seat, jumpTo(to, 'blink')));
  },
});

interface Barrier {
  readonly edge: Edge;
  readonly direction: Direction;
  /** The square beyond it. */
  readonly to: Square;
}

/** The wall or closed door on each side of a fighter that a card could take them through. */
function barriersBeside(game: Bout, seat: Seat): Barrier[] {
  return DIRECTIONS.flatMap((direction) => {
    const edge = edgeAt(game.content.arena, squareOf(game, seat), direction);
    const step = stepOf(game, seat, direction);
    if (!edge || step.to !== NOWHERE || step.fall) return [];
    const to = wayThrough(game, seat, direction)?.legs[0]?.square;
    return to === undefined ? [] : { edge, direction, to };
  });
}

interface Passage extends Pick<BoutAction, 'type' | 'label'>, Pick<Traits, 'stoppedBy'> {
  /** The effect of the gear that it plays. */
  readonly effect: Effect;
  /** What its marks on the board are called. */
  readonly tool: Text;
  /** Why a fighter who has such gear, and the points, cannot do it. */
  readonly whyNot: Text;
  /** The card that takes a fighter through an edge beside them, if they hold one that does. */
  cardFor(game: Bout, seat: Seat, edge: Edge, direction: Direction): Card | undefined;
  labelTo(place: string): Text;
}

/** Makes an action that plays a piece of gear to take one step through a wall or a closed door. */
export function stepThrough(passage: Passage): BoutAction<Choice & { readonly to: Square }> {
  const { type, label, effect, tool } = passage;
  const planOf = (game: Bout, seat: Seat, to: Square) => {
    const { edge, direction } = must(barriersBeside(game, seat).find((barrier) => barrier.to === to));
    return { card: must(passage.cardFor(game, seat, edge, direction)), way: must(wayThrough(game, seat, direction)) };
  };
  return {
    type,
    label,
    traits: { moves: true, gear: [effect], stoppedBy: (game, seat) => passage.stoppedBy?.(game, seat) },
    offer(game, seat) {
      if (!held(game, seat, effect)) return [];
      return barriersBeside(game, seat).flatMap(({ edge, direction, to }) =>
        passage.cardFor(game, seat, edge, direction) ? { type, to } : [],
      );
    },
    whyNot(game, seat) {
      if (!held(game, seat, effect)) return undefined;
      return game.world.turn.points === 0 ? NO_POINTS : passage.whyNot;
    },
    describe(game, seat, { to }) {
      const { card, way } = planOf(game, seat, to);
      return { label: passage.labelTo(placeName(game, to)), at: to, tool, card, ...describeWalk(game, seat, way) };
    },
    perform(game, seat, { to }) {
      const { card, way } = planOf(game, seat, to);
      playGear(game, seat, card);
      walk(game, seat, way);
    },
  };
}

export const ghostStep: BoutAction = stepThrough({
  type: 'ghost-step',
  effect: 'ghost-step',
  label: msg('Ghost step'),
  tool: msg('Ghost step'),
  whyNot: msg('There is no wall or door beside you that it can pass.'),
  labelTo: (place) => msg('Ghost step to {place}', { place }),
  cardFor: (game, seat, edge) =>
    game.modify('barrier', 1, { edge, against: 'ghost-step' }) === Infinity
      ? undefined
      : held(game, seat, 'ghost-step'),
  stoppedBy(game, seat) {
    const [barrier] = barriersBeside(game, seat);
    return barrier && trace(game, 'barrier', 1, { edge: barrier.edge, against: 'ghost-step' }).rule;
  },
});
