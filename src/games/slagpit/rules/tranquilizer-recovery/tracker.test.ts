import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const ask = (values: Values): string =>
  new Evening(arenaTable, { rules: ['tranquilizer-recovery'] }).ask('What can healing restore?', values);

test.each<[Values, RegExp]>([
  [{ healing: 2, lostHealth: 2, lostSpeed: 1 }, /^Regain 2 health, or 1 health and 1 speed\.$/],
  [{ healing: 2, lostHealth: 0, lostSpeed: 1 }, /^Regain 1 speed\.$/],
  [{ lostSpeed: 0 }, /nothing/],
])('healing: %j', (values, answer) => {
  expect(ask(values)).toMatch(answer);
});
