import { expect, test } from 'vitest';
import { hash } from '../kernel/index.ts';
import { offsetOf } from './box.ts';
import { deckAccepts, makeHackDeck } from './deck.ts';

const deck = makeHackDeck('kelp');

test('each of twelve words has its own symbol, and five cards with five different solutions', () => {
  expect(deck.cards.map(({ number }) => number)).toEqual(Array.from({ length: 60 }, (_, index) => index + 1));
  expect(new Set(deck.words.map(({ symbol }) => symbol)).size).toBe(12);
  for (const { word, solutions } of deck.words) {
    const found = deck.cards.map(({ grid }) => grid.join('').indexOf(word)).filter((offset) => offset >= 0);
    expect(new Set(found).size).toBe(5);
    expect(solutions.map(offsetOf)).toEqual(found.sort((a, b) => a - b));
  }
});

test('any of the five solutions of a word succeeds, and no other cell does', () => {
  const { word, solutions } = deck.words[0]!;
  const cells = Array.from({ length: 192 }, (_, at) => ({ row: Math.floor(at / 16) + 1, column: (at % 16) + 1 }));
  expect(cells.filter((cell) => deckAccepts(deck, word, cell))).toEqual(solutions);
});

test('a code gives the same deck however it is typed, and another code gives another', () => {
  expect(makeHackDeck(' KELP ')).toEqual(deck);
  expect(makeHackDeck(7)).toEqual(makeHackDeck('7'));
  expect(makeHackDeck('reef').words).not.toEqual(deck.words);
});

test('a deck that is already printed still matches its code', () => {
  expect(hash(deck)).toMatchInlineSnapshot(`"79a4b29b4b7792e751f3ed96c9c0f83b"`);
});
