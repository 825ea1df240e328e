import { expect, test } from 'vitest';
import { titheWithRules } from '../../../test/toy/tithe-rules.ts';
import { ruleSetOf } from './choice.ts';
import { currentPreset, offersOf, withPreset } from './presets.ts';

const game = titheWithRules;
const offers = offersOf(
  [{ title: 'Rich', text: '', rules: ['rich-prize'], options: { 'rich-prize': { extra: 5 } } }],
  game,
);
const [all, rich, none] = offers;
const extraOf = (choice) => ruleSetOf(game, 'short', choice).rules['rich-prize'].extra;

test('All and None leave the options as they were set', () => {
  const choice = withPreset(
    withPreset({ rules: ['rich-prize'], options: { 'rich-prize': { extra: 3 } } }, none),
    all,
    none,
  );
  expect([extraOf(choice), currentPreset(game, 'short', choice, offers)]).toEqual([3, all]);
});

test('a preset’s own options come and go with it', () => {
  const choice = withPreset({ rules: 'all', options: {} }, rich, all);
  expect([extraOf(choice), currentPreset(game, 'short', choice, offers)]).toEqual([5, rich]);
  expect(extraOf(withPreset(choice, all, rich))).toBe(1);
  expect(currentPreset(game, 'short', { ...choice, options: {} }, offers)).toBeUndefined();
});
