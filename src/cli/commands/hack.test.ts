import { expect, test } from 'vitest';
import { overrule } from '../../../test/cli.ts';

test('a word search gives the row and column of its word, counted from 1', async () => {
  const cards = (await overrule('hack --puzzle word-search --seed 1 --count 200 --json')).json();
  for (const { grid, word, row, column } of cards)
    expect(grid.join('').indexOf(word)).toBe((row - 1) * 16 + column - 1);
  expect(Object.keys(cards[0])).toEqual(['grid', 'word', 'row', 'column']);
  expect(new Set(cards.map(({ word }) => word)).size).toBe(200);
});

test('deduction gives its words and its password', async () => {
  const [card, ...more] = (await overrule('hack --puzzle deduction --seed kelp --json')).json();
  expect(Object.keys(card)).toEqual(['grid', 'words', 'password']);
  expect(card.words).toContain(card.password);
  expect(more).toEqual([]);
});

test('a seed gives the same card each time, and the next seed another', async () => {
  const [first, again, next] = await Promise.all([7, 7, 8].map((seed) => overrule(`hack --seed ${seed}`)));
  expect(first!.stdout).toMatch(/begins at row \d+, column \d+/);
  expect(again!.stdout).toBe(first!.stdout);
  expect(next!.stdout).not.toBe(first!.stdout);
});

test.each([
  ['--puzzle wordsearch', 'word-search'],
  ['--count 0', 'from 1 to 5000'],
  ['--likeness position', 'positional'],
])('%s is bad input', async (flags, hint) => {
  expect(await overrule(`hack ${flags}`)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(hint) });
});
