// Cards and items that a house rule takes from a crew member, who chooses which.
import { done, goto, msg, sum, type FrameKind, type Question, type Seat } from '../../../kernel/index.ts';
import { CONTAMINATION } from '../content/cards.ts';
import { cheapestFirst, discard, distinct } from './hand.ts';
import { describeDrop, drop, heldIds, isHeavy, type Drop } from './items.ts';
import { brinelock, type Dive } from './kit.ts';
import { crewOf } from './station.ts';
import { cardName, itemOf } from './words.ts';
import type { CardId } from './world.ts';

interface Forfeit {
  seat: Seat;
  cards: number;
}
interface Discard {
  type: 'discard';
  card: CardId;
}

/** It is asked even when the cards are all alike, which is their holder's secret. */
export const forfeitQuestion: Question<Forfeit, Discard> = brinelock.question<Forfeit, Discard>('forfeit', {
  prompt: (_game, { cards }) => msg('You must discard {cards, plural, one {# card} other {# cards}}.', { cards }),
  choices(game, { seat }) {
    const junk = crewOf(game, seat).hand.filter((card) => card === CONTAMINATION);
    return distinct([...junk, ...cheapestFirst(game, seat)]).map((card) => ({ type: 'discard', card }));
  },
  describe: (game, _fields, { card }) => ({ label: msg('Discard {card}', { card: cardName(game, card) }), card }),
  alwaysAsk: true,
});

export const forfeiting: FrameKind<Forfeit> = brinelock
  .frame<Forfeit>('forfeiting')
  .step('ask', (game, { seat, cards }) => {
    const { hand } = crewOf(game, seat);
    if (cards > 0 && hand.length > cards) return forfeitQuestion({ seat, cards });
    for (const card of hand.slice(0, cards)) discard(game, seat, card, 'discarded');
    return done;
  })
  .step('discard', (game, fields, { card }) => {
    discard(game, fields.seat, card, 'discarded');
    fields.cards--;
    return goto('ask');
  });

/** How many light items a crew member holds, where one that is bulky counts as several. */
export function loadOf(game: Dive, seat: Seat): number {
  return sum(crewOf(game, seat).items.map((item) => (isHeavy(game, item) ? 0 : (itemOf(game, item.id).bulk ?? 1))));
}

interface Shed {
  seat: Seat;
  most: number;
}

/** It is asked even when the items are all alike, which is their holder's secret. */
export const shedQuestion: Question<Shed, Drop> = brinelock.question<Shed, Drop>('shed', {
  prompt: (_game, { most }) =>
    msg('You may keep {most, plural, one {# light item} other {# light items}}. Drop one.', { most }),
  choices: (game, { seat }) => heldIds(game, seat, false).map((item) => ({ type: 'drop', item })),
  describe: (game, _fields, choice) => describeDrop(game, choice),
  alwaysAsk: true,
});

export const shedding: FrameKind<Shed> = brinelock
  .frame<Shed>('shedding')
  .step('ask', (game, fields) => (loadOf(game, fields.seat) > fields.most ? shedQuestion({ ...fields }) : done))
  .step('drop', (game, { seat }, { item }) => {
    drop(game, seat, item);
    return goto('ask');
  });
