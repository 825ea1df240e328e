import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const ask = (values: Values, options = {}): string =>
  new Evening(arenaTable, { rules: ['cliffs'], options: { cliffs: options } }).ask('What does a fall cost?', values);

test.each<[Values, RegExp]>([
  [{ pushed: true }, /Nobody scores/],
  [{ pushed: false }, /self-frag/],
])('a fall, with the penalty: %j', (values, answer) => {
  expect(ask(values, { fallPenalty: true })).toMatch(answer);
});

test('as in the fan rule, there is no penalty unless it is switched on', () => {
  expect(ask({ pushed: false })).toMatch(/Nobody scores/);
});
