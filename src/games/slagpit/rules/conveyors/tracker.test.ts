import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const ask = (values: Values): string =>
  new Evening(arenaTable, { rules: ['conveyors'] }).ask('How far along a belt?', values);

test.each<[Values, RegExp]>([
  [{ points: 3, way: 'with' }, /^6 squares along a straight belt\.$/],
  [{ points: 6, way: 'against' }, /^3 squares along a straight belt\.$/],
  [{ points: 3, way: 'against' }, /^1 square .* 1 point left/],
])('a belt: %j', (values, answer) => {
  expect(ask(values)).toMatch(answer);
});
