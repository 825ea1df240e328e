import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const ask = (values: Values): string =>
  new Evening(arenaTable, { rules: ['blood-counters'] }).ask('Is it overkill?', values);

test.each<[Values, RegExp]>([
  [{ health: 3, wounds: 12 }, /^Overkill/],
  [{ health: 3, wounds: 11 }, /is left. Overkill takes 12/],
])('overkill: %j', (values, answer) => {
  expect(ask(values)).toMatch(answer);
});
