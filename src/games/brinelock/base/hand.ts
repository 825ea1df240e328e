import { done, drawCards, goto, msg, must, type FrameKind, type Question, type Seat } from '../../../kernel/index.ts';
import { CONTAMINATION } from '../content/cards.ts';
import { report } from './events.ts';
import { brinelock, type Dive } from './kit.ts';
import { crewOf } from './station.ts';
import { cardName, cardOf } from './words.ts';
import type { CardId } from './world.ts';

/** Each value once, in order of first appearance. */
export function distinct<V>(values: readonly V[]): V[] {
  return values.filter((value, index) => values.indexOf(value) === index);
}

export function handSize(game: Dive, seat: Seat): number {
  const { hand, woundsPerCard } = game.content.numbers;
  return Math.max(0, game.modify('handSize', hand - Math.floor(crewOf(game, seat).wounds / woundsPerCard), { seat }));
}

/** How many of a seat's cards can pay a cost. */
export function purse(game: Dive, seat: Seat): number {
  let cards = 0;
  for (const card of crewOf(game, seat).hand) if (card !== CONTAMINATION) cards++;
  return cards;
}

/** The cards that can pay a cost, from the least worth keeping. */
export function cheapestFirst(game: Dive, seat: Seat): CardId[] {
  const sorted: CardId[] = [];
  for (const card of crewOf(game, seat).hand) {
    if (card === CONTAMINATION) continue;
    const { worth } = cardOf(game, card);
    let place = sorted.length;
    for (; place > 0 && cardOf(game, must(sorted[place - 1])).worth > worth; place--) {
      sorted[place] = must(sorted[place - 1]);
    }
    sorted[place] = card;
  }
  return sorted;
}

/** Draws cards from a crew member's own deck into their hand. */
export function draw(game: Dive, seat: Seat, count: number): void {
  const { hand, deck } = crewOf(game, seat);
  const cards = drawCards(game, `cards ${seat}`, deck, count);
  hand.push(...cards);
  if (cards.length > 0) report(game, 'drew', { seat, cards: cards.length });
}

/** Discards a card from a crew member's hand, which the log tells as `how` says. */
export function discard(game: Dive, seat: Seat, card: CardId, how: 'paid' | 'played' | 'discarded'): void {
  const { hand, deck } = crewOf(game, seat);
  hand.splice(hand.indexOf(card), 1);
  deck.discards.push(card);
  report(game, how, { seat, card });
}

interface Pay {
  type: 'pay';
  card: CardId;
}

/** It is asked even of one who has no choice, which would otherwise show that their other cards are contamination. */
export const payQuestion: Question<{ seat: Seat }, Pay> = brinelock.question<{ seat: Seat }, Pay>('pay', {
  prompt: (game, { seat }) =>
    msg('Pay {cards, plural, one {# card} other {# cards}}.', { cards: crewOf(game, seat).owes }),
  choices: (game, { seat }) => distinct(cheapestFirst(game, seat)).map((card) => ({ type: 'pay', card })),
  describe: (game, _fields, { card }) => ({ label: msg('Pay with {card}', { card: cardName(game, card) }), card }),
  alwaysAsk: true,
});

/** The work of paying cards, which the seat picks one at a time. Their `purse` must have enough. */
export const payment: FrameKind<{ seat: Seat; cards: number }> = brinelock
  .frame<{ seat: Seat; cards: number }>('payment')
  .step('ask', (game, { seat, cards }) => {
    const crew = crewOf(game, seat);
    crew.owes = crew.hand.length > cards ? cards : 0;
    if (crew.owes > 0) return payQuestion({ seat });
    for (const card of crew.hand.slice(0, cards)) discard(game, seat, card, 'paid');
    return done;
  })
  .step('pay', (game, fields, { card }) => {
    discard(game, fields.seat, card, 'paid');
    crewOf(game, fields.seat).owes = --fields.cards;
    return fields.cards > 0 ? goto('ask') : done;
  });

type Discard = { type: 'keep-hand' } | { type: 'discard'; card: CardId };

export const discardQuestion: Question<{ seat: Seat }, Discard> = brinelock.question<{ seat: Seat }, Discard>(
  'discard',
  {
    prompt: () => msg('Discard any cards, or keep them for the next round.'),
    choices: (game, { seat }) => [
      { type: 'keep-hand' },
      ...distinct(crewOf(game, seat).hand).map((card): Discard => ({ type: 'discard', card })),
    ],
    describe: (game, _fields, choice) =>
      choice.type === 'discard'
        ? { label: msg('Discard {card}', { card: cardName(game, choice.card) }), card: choice.card }
        : { label: msg('Keep your cards') },
  },
);

export const discarding: FrameKind<{ seat: Seat }> = brinelock
  .frame<{ seat: Seat }>('discarding')
  .step('ask', (_game, { seat }) => discardQuestion({ seat }))
  .step('discard', (game, { seat }, choice) => {
    if (choice.type === 'keep-hand') return done;
    discard(game, seat, choice.card, 'discarded');
    return goto('ask');
  });
