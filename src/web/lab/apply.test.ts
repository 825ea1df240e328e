import { expect, test } from 'vitest';
import { titheWithRules } from '../../../test/toy/tithe-rules.ts';
import { withApplied } from './apply.ts';

test('applying values keeps the other options, and turns on the rule that they were measured with', () => {
  const [{ id }] = titheWithRules.rules;
  const choice = { rules: 'none', options: { [id]: { kept: 1, size: 2 }, base: { hand: 4 } } };
  expect(withApplied(titheWithRules, choice, { [id]: { size: 5 }, base: { rounds: 9 } })).toEqual({
    rules: [id],
    options: { [id]: { kept: 1, size: 5 }, base: { hand: 4, rounds: 9 } },
  });
  expect(withApplied(titheWithRules, choice, { base: { hand: 6 } }).rules).toBe('none');
});
