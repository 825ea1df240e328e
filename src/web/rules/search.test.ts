import { expect, test } from 'vitest';
import { nearest, search } from './search.ts';

const ITEMS = [
  ['Pits', 'A push onto a conveyor belt may end in one.'],
  ['Belts; Conveyor Belts', 'They carry fighters.'],
  ['Deep-hack; Hacker’s Café', 'A puzzle.'],
] as const;
const find = (query: string) => search(ITEMS, query, (item) => item).map(([name]) => name.split(';')[0]);

test('a rule that is named so comes before one that only mentions it', () => {
  expect(find('CONVEYOR belt')).toEqual(['Belts', 'Pits']);
});

test.each(['deep hack', 'deephack', "hacker's cafe"])('punctuation and accents do not matter in "%s"', (query) => {
  expect(find(query)).toEqual(['Deep-hack']);
});

test('every word must be there, and no words find everything', () => {
  expect(find('belt puzzle')).toEqual([]);
  expect(find(' ')).toHaveLength(3);
});

test('the nearest items have the rarest words of a query, with any ending', () => {
  const moments = ['a fighter spawns', 'a fighter moves', 'a fighter frags an enemy', 'a round ends'];
  const near = (query: string) => nearest(moments, query, (text) => text);
  expect(near('frag an opponent')).toEqual(['a fighter frags an enemy']);
  expect(near('the fighter has moved')).toEqual(['a fighter moves', 'a fighter spawns', 'a fighter frags an enemy']);
  expect(near('a puzzle')).toEqual([]);
});
