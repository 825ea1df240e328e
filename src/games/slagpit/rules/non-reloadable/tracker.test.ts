import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const ask = (values: Values): string =>
  new Evening(arenaTable, { rules: ['non-reloadable'] }).ask('Is an empty weapon kept?', values);

test.each<[Values, RegExp]>([
  [{ load: 2 }, /^Discard/],
  [{ load: 3 }, /^Keep/],
])('an empty weapon: %j', (values, answer) => {
  expect(ask(values)).toMatch(answer);
});
