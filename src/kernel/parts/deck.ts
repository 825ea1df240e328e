import type { Game } from '../engine/game.ts';
import type { GameTypes } from './types.ts';

export interface Deck<Card> {
  /** Face down, with the top card last. */
  draw: Card[];
  discards: Card[];
}

/**
 * Takes up to `count` cards, remaking the deck from its discards when it runs out. `stream` names this deck's own
 * stream of chance. Drawing is a reveal, so it cannot be undone without consent.
 */
export function drawCards<T extends GameTypes, Card>(
  game: Game<T>,
  stream: string,
  deck: Deck<Card>,
  count: number,
): Card[] {
  const cards: Card[] = [];
  while (cards.length < count && deck.draw.length + deck.discards.length > 0) {
    if (deck.draw.length === 0) deck.draw = game.stream(stream).shuffle(deck.discards.splice(0));
    cards.push(deck.draw.pop() as Card);
    game.reveal();
  }
  return cards;
}
