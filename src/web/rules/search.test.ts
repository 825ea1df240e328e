import { expect, test } from 'vitest';
import { search } from './search.ts';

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
