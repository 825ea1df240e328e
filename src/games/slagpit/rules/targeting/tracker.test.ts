import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const ask = (values: Values): string =>
  new Evening(arenaTable, { rules: ['targeting'] }).ask('Is it within reach?', values);

test.each<[Values, RegExp]>([
  [{ dice: 2, distance: 12 }, /^A legal target/],
  [{ dice: 2, distance: 13 }, /^No legal target: the reach is 12/],
  [{ dice: 1, distance: 40, alwaysHits: true }, /^A legal target/],
])('reach: %j', (values, answer) => {
  expect(ask(values)).toMatch(answer);
});
