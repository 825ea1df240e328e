import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/index.ts';

const ask = (values: Values, options = {}): string =>
  new Evening(arenaTable, { rules: ['cliffs'], options: { cliffs: options } }).ask('What does a fall cost?', values);

test.each<[Values, RegExp]>([
  [{ pushed: true }, /Nobody scores/],
  [{ pushed: false }, /self-frag/],
])('a fall: %j', (values, answer) => {
  expect(ask(values)).toMatch(answer);
});

test('the penalty can be switched off', () => {
  expect(ask({ pushed: false }, { fallPenalty: false })).toMatch(/Nobody scores/);
});
