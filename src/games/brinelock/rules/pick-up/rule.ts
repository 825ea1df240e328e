import { defineRule, done, goto, msg, must, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  crewOf,
  isHeavy,
  itemOf,
  knows,
  pickUp,
  roomOf,
  theItem,
  withinReach,
  type Brinelock,
  type Dive,
  type Hint,
  type ItemId,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { scene } from './scene.ts';

export interface PickUpOptions {
  cost: number;
}

function lightWithinReach(game: Dive, seat: Seat): ItemId[] {
  return withinReach(game, seat)
    .filter(({ item }) => !isHeavy(game, item))
    .map(({ item }) => item.id);
}

type More = { type: 'enough' } | { type: 'take'; item: ItemId };

const gatherMore = brinelock.question<{ seat: Seat }, More>('gather-more', {
  prompt: () => msg('Pick up more, as part of the same action?'),
  choices: (game, { seat }) => [
    { type: 'enough' },
    ...[...new Set(lightWithinReach(game, seat))].map((item): More => ({ type: 'take', item })),
  ],
  describe: (game, { seat }, choice) =>
    choice.type === 'take'
      ? {
          label: msg('Pick up {item}', { item: theItem(game, choice.item) }),
          item: choice.item,
          room: crewOf(game, seat).room,
        }
      : { label: msg('Leave the rest') },
});

const gathering = brinelock
  .frame<{ seat: Seat }>('gathering')
  .step('ask', (_game, { seat }) => gatherMore({ seat }))
  .step('take', (game, { seat }, choice) => {
    if (choice.type === 'enough') return done;
    pickUp(game, seat, choice.item);
    return goto('ask');
  });

/** The first item goes by its place in the pile, since what it is stays a secret from those elsewhere. */
const gather = brinelock.action<{ type: 'gather'; slot: number }>({
  type: 'gather',
  label: msg('Pick up light items'),
  traits: { cost: (game) => game.rule(pickingUp).options.cost },
  offer: (game, seat) =>
    roomOf(game, seat).floor.length === 0
      ? []
      : lightWithinReach(game, seat).map((_, slot) => ({ type: 'gather', slot })),
  describe(game, seat, { slot }) {
    const item = must(lightWithinReach(game, seat)[slot]);
    const detail = msg('You may take any other light items here with it.');
    return { label: msg('Pick up {item}', { item: theItem(game, item) }), item, room: crewOf(game, seat).room, detail };
  },
  perform(game, seat, { slot }) {
    pickUp(game, seat, must(lightWithinReach(game, seat)[slot]));
    game.push(gathering({ seat }));
  },
});

/** What a bot takes a face-down item to be worth. */
const UNKNOWN_WORTH = 10;

export const pickingUp: Rule<Brinelock, PickUpOptions> = defineRule(brinelock, {
  id: 'pick-up',
  title: 'Picking up items',
  text: msg(
    'For {cost, plural, one {# card} other {# cards}}, pick up any number of the light items in your room. ' +
      'The dead are looted in the same way.',
  ),
  credit: CREDIT,
  sourceHeading: 'Picking up items',
  rulings: [msg('The dead therefore keep their light items.')],
  options: { cost: option.integer('Cards to pick up', 1, 0, 3) },
  modify: { itemStays: (stays, { death }) => stays || death },
  actions: [gather],
  frames: [gathering, gatherMore],
  hints({ game }, seat) {
    const hints: Hint[] = [];
    game.world.rooms.forEach(({ floor }, room) => {
      let worth = 0;
      for (const { item } of floor) {
        if (!isHeavy(game, item)) worth += knows(seat, item) ? itemOf(game, item.id).worth : UNKNOWN_WORTH;
      }
      if (worth > 0) hints.push({ type: 'goal', choice: 'gather', room, worth });
    });
    return hints;
  },
  scene,
  table: { page: 'items' },
});
