import { expect, test } from 'vitest';
import { pay } from '../../../test/toy/tithe.ts';
import { chanceOfAtLeast, chanceOfWork, chanceOn, sumChances } from './odds.ts';
import { d6, rollFor } from './roll.ts';

test('two dice make 7 in six ways of 36, and 10 or more in six', () => {
  expect(sumChances(d6, 2)[7]).toBeCloseTo(6 / 36);
  expect(chanceOfAtLeast(d6, 2, 10)).toBeCloseTo(6 / 36);
});

test('a total within the lowest roll is certain, and one beyond the highest impossible', () => {
  expect([chanceOfAtLeast(d6, 3, 3), chanceOfAtLeast(d6, 3, 19), chanceOfAtLeast(d6, 0, 1)]).toEqual([1, 0, 0]);
});

test('the odds of a table count a face as often as the die has it', () => {
  const die = { id: 'attack', faces: ['miss', 'graze', 'graze', 'graze', 'hit', 'double'] };
  expect(chanceOn(die, { graze: 1, double: 2 })).toBeCloseTo(4 / 6);
  expect(chanceOn(die, { graze: 1, double: 2 }, (wounds) => wounds === 2)).toBeCloseTo(1 / 6);
});

test('the odds of work are read from the rolls that lead to it', () => {
  const prize = pay({ seat: 0, coins: 1 });
  const twice = rollFor(d6, { 5: prize, 6: rollFor(d6, { 1: prize }, { label: '' }) }, { label: '' });
  expect([chanceOfWork(prize, pay), chanceOfWork(undefined, pay)]).toEqual([1, 0]);
  expect(chanceOfWork(twice, pay)).toBeCloseTo(7 / 36);
});
