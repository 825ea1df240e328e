import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Rng } from '../kernel/index.ts';
import { candidates, LIKENESSES, likenessOf, makeDeduction, type Guess } from './deduction.ts';
import { WORDS } from './words/index.ts';

test('LEVEL and HELLO share 3, and 1 by position', () => {
  expect(likenessOf('LEVEL', 'HELLO', 'shared')).toBe(3);
  expect(likenessOf('HELLO', 'LEVEL', 'shared')).toBe(3);
  expect(likenessOf('LEVEL', 'HELLO', 'positional')).toBe(1);
});

describe.each(LIKENESSES)('by %s likeness', (likeness) => {
  const puzzles = fc.integer().map((seed) => makeDeduction(Rng.from(seed), likeness));
  const seeded = { seed: 5, numRuns: 60 };

  test('10 to 14 words of one length lie among symbols, each within a row', () => {
    fc.assert(
      fc.property(puzzles, ({ grid, words, password }) => {
        expect(grid.map((row) => row.length)).toEqual(Array(12).fill(16));
        expect(grid.flatMap((row) => row.match(/[A-Z]+/g) ?? [])).toEqual(words);
        expect(new Set(words).size).toBeGreaterThanOrEqual(10);
        expect(words.length).toBeLessThanOrEqual(14);
        expect(words.filter((word) => word.length !== password.length)).toEqual([]);
        expect(words).toContain(password);
      }),
      seeded,
    );
  });

  test('guessing any word that fits every clue so far finds any password within 4 attempts', () => {
    function mostAttempts(words: string[], password: string, guesses: Guess[]): number {
      const attemptsAfter = (word: string): number =>
        word === password
          ? guesses.length + 1
          : mostAttempts(words, password, [...guesses, { word, likeness: likenessOf(word, password, likeness) }]);
      return Math.max(...candidates(words, guesses, likeness).map(attemptsAfter));
    }
    fc.assert(
      fc.property(puzzles, ({ words }) => words.every((password) => mostAttempts(words, password, []) <= 4)),
      seeded,
    );
  });

  test('a spent word is not shown again, until too few are left', () => {
    const spent = WORDS.filter((_, index) => index % 2 === 0);
    expect(makeDeduction(Rng.from(1), likeness, spent).words.filter((word) => spent.includes(word))).toEqual([]);
    expect(makeDeduction(Rng.from(1), likeness, WORDS).words.length).toBeGreaterThanOrEqual(10);
  });
});
