import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const ask = (values: Values): string =>
  new Evening(arenaTable, { rules: ['lasers'] }).ask('Does the laser hit?', values);

test.each<[Values, RegExp]>([
  [{ fighter: 'enters' }, /^Hit for 4 dice/],
  [{ fighter: 'caught' }, /^Hit for 4 dice/],
  [{ fighter: 'relit' }, /^No hit/],
  [{ fighter: 'stays' }, /^No hit/],
  [{ fighter: 'leaps' }, /^No hit/],
  [{ fighter: 'enters', held: false }, /^No hit/],
])('a laser: %j', (values, answer) => {
  expect(ask(values)).toMatch(answer);
});

test('a hit leads on to its damage roll', () => {
  const evening = new Evening(arenaTable, { rules: ['lasers'] }).press('Does the laser hit?').accept();
  expect(evening.roll(1, 2, 6, 6).verdict).toBe('A total of 15 for the laser’s damage.');
});
