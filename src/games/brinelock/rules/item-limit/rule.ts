import { defineRule, done, goto, msg, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  describeDrop,
  drop,
  heldIds,
  loadOf,
  type Brinelock,
  type Dive,
  type Drop,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface ItemLimitOptions {
  limit: number;
}

/** How far a load of light items is over the limit. */
export const excess = (load: number, limit: number): number => Math.max(0, load - limit);

const isOver = (game: Dive, seat: Seat): boolean => excess(loadOf(game, seat), game.rule(itemLimit).options.limit) > 0;

/** It is asked even when the items are all alike, which is their holder's secret. */
const overLimit = brinelock.question<{ seat: Seat }, Drop>('over-limit', {
  prompt: (game) =>
    msg('You can hold {limit, plural, one {# light item} other {# light items}}. Drop one.', {
      limit: game.rule(itemLimit).options.limit,
    }),
  choices: (game, { seat }) => heldIds(game, seat, false).map((item) => ({ type: 'drop', item })),
  describe: (game, _fields, choice) => describeDrop(game, choice),
  alwaysAsk: true,
});

const lightening = brinelock
  .frame<{ seat: Seat }>('lightening')
  .step('ask', (game, { seat }) => (isOver(game, seat) ? overLimit({ seat }) : done))
  .step('drop', (game, { seat }, { item }) => {
    drop(game, seat, item);
    return goto('ask');
  });

export const itemLimit: Rule<Brinelock, ItemLimitOptions> = defineRule(brinelock, {
  id: 'item-limit',
  title: 'Item limit',
  text: msg(
    'You hold at most {limit, plural, one {# light item} other {# light items}}. A smartgun part or a carried trap ' +
      'counts as one, the card of a placed trap as none, and a taped bundle as its own rule says.',
  ),
  credit: CREDIT,
  sourceHeading: 'Maximum non-heavy item cards',
  rulings: [msg('Whoever goes over the limit drops down to it at once, and chooses what to drop.')],
  options: { limit: option.integer('Most light items', 8, 1, 20) },
  on: {
    cardGained({ seat }, { game }) {
      if (isOver(game, seat)) game.push(lightening({ seat }));
    },
  },
  frames: [lightening, overLimit],
  markers: ({ game, options: { limit } }) =>
    game.seats
      .filter((seat) => loadOf(game, seat) >= limit)
      .map((seat) => ({
        place: { seat },
        glyph: 'max',
        label: msg('At the limit of {limit, plural, one {# light item} other {# light items}}', { limit }),
      })),
  scene,
  remix,
  table: { page: 'items' },
});
