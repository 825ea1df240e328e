import { expect, test } from 'vitest';
import { hash } from '../kernel/index.ts';
import { offsetOf } from './box.ts';
import { deckAccepts, deckCode, makeHackDeck } from './deck.ts';
import { wordsOf } from './words/index.ts';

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

test('a code names the list that its words are from', () => {
  expect([deckCode('kelp', 'de'), deckCode('pl: kelp', 'de'), deckCode('kelp', 'it')]).toEqual([
    'DE:KELP',
    'PL:KELP',
    'KELP',
  ]);
  const german = makeHackDeck(' de:kelp');
  expect(german.code).toBe('DE:KELP');
  expect(wordsOf('de')).toEqual(expect.arrayContaining(german.words.map(({ word }) => word)));
  expect(wordsOf()).toEqual(expect.arrayContaining(makeHackDeck('IT:KELP').words.map(({ word }) => word)));
});

test('a deck that is printed in another language goes on matching its code', () => {
  expect(['de', 'es', 'fr', 'pl'].map((code) => hash(makeHackDeck(`${code}:kelp`)))).toEqual([
    '2b408c395b398f7b19f000adf97b8c17',
    'fb0f89ae33f3e66af1ddca3a6fb13b22',
    'bd753291717aa571cea57de198559748',
    'd2a56c4a321be7dc2db4ff1851225366',
  ]);
});
