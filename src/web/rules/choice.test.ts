import { expect, test } from 'vitest';
import { titheWithRules } from '../../../test/toy/tithe-rules.ts';
import { choiceOfQuery, effectiveChoice, queryOfSet, ruleSetOf } from './choice.ts';

const game = titheWithRules;
const read = (query) => choiceOfQuery(game, new URLSearchParams(query));

test('a choice comes to the rules that fit the mode, with what they need and only their options', () => {
  const choice = { rules: ['double-prize', 'two-dice'], options: { 'rich-prize': { extra: 3 }, 'tax-chest': {} } };
  expect(effectiveChoice(game, 'short', choice)).toEqual({
    rules: ['double-prize', 'rich-prize'],
    options: { 'rich-prize': { extra: 3 } },
  });
});

test.each([
  [{ rules: 'none', options: {} }, 'mode=short&rules=none'],
  [{ rules: ['rich-prize'], options: { 'rich-prize': { extra: 1 } } }, 'mode=short&rules=rich-prize'],
  [
    { rules: 'all', options: { 'rich-prize': { extra: 4 } } },
    'mode=short&rules=tax-chest,double-prize,rich-prize&set=rich-prize.extra=4',
  ],
])('%j is shared as %s, and read back the same', (choice, query) => {
  expect(queryOfSet(game, ruleSetOf(game, 'short', choice))).toBe(query);
  expect(ruleSetOf(game, 'short', read(query))).toEqual(ruleSetOf(game, 'short', choice));
});

test('a link may be typed in any letter case, and one without rules chooses nothing', () => {
  expect(read('rules=Rich-Prize,&set=RICH-PRIZE.Extra=2')).toEqual({
    rules: ['rich-prize'],
    options: { 'rich-prize': { extra: 2 } },
  });
  expect(read('mode=long')).toBeUndefined();
});

test.each([
  ['rules=rich-price', 'Unknown house rule "rich-price". Did you mean "rich-prize"?'],
  ['set=rich-prize.extra=9', 'rich-prize.extra: It must be a whole number from 0 to 5, not "9".'],
  ['set=extra', '"extra" should have the form rule.option=value.'],
])('the link %s is refused', (query, message) => {
  expect(() => read(query)).toThrow(message);
});
