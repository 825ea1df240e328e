import { expect, test } from 'vitest';
import type { RuleInfo } from '../parts/rule.ts';
import { inEnglish } from '../text/worded.ts';
import { readRuleSet } from './rule-set-file.ts';

const rule = (id: string, options = {}) => ({ id, options, needs: [] }) as unknown as RuleInfo;
const game = { id: 'toy', rules: [rule('tax', { steep: { kind: 'flag', default: false } }), rule('gift')] };
const read = (fields: object) =>
  readRuleSet(JSON.stringify({ format: 'overrule-rules', version: 1, game: 'toy', rules: {}, ...fields }), game);

test.each([
  [{ gift: {} }],
  [{ gift: true, tax: false }],
  [{ Gift: 'On', tax: 'off' }],
  [{ gift: 1, tax: 0 }],
  [{ gift: { enabled: true }, tax: { enabled: false, steep: true } }],
  [['gift']],
  [[{ id: 'gift' }, { id: 'tax', on: false }]],
  [[{ gift: {} }]],
  [' gift, '],
])('%j turns on one rule', (rules) => {
  expect(read({ rules }).rules).toEqual({ gift: {} });
});

test.each([[{ tax: { steep: true } }], [[{ id: 'tax', steep: true }]], [[{ id: 'tax', options: { steep: true } }]]])(
  '%j sets an option',
  (rules) => {
    expect(read({ rules }).rules).toEqual({ tax: { steep: true } });
  },
);

test('all and none are understood', () => {
  expect(read({ rules: 'All' })).toMatchObject({ isAll: true, rules: { tax: {}, gift: {} } });
  expect(read({ rules: 'none' }).rules).toEqual({});
});

test('a field counts in any letter case, and a stray one is warned of', () => {
  expect(inEnglish(read({ Mode: 'Teams', author: 'me' }))).toMatchObject({
    mode: 'teams',
    warnings: ['A rule set has no field "author", so it was left out.'],
  });
});

test.each([
  [{ mdoe: 'teams' }, 'Unknown field "mdoe". Did you mean "mode"?'],
  [{ modes: 'teams' }, 'Did you mean "mode"?'],
  [{ mode: 'solo', MODE: 'teams' }, '"mode" is given twice.'],
  [{ rules: { tax: { steep: true }, TAX: {} } }, 'The rule "tax" is given twice.'],
  [{ rules: ['tax', 'tax'] }, 'The rule "tax" is given twice.'],
  [{ rules: { tax: null } }, 'At rules.tax: give true, false or'],
  [{ rules: [3] }, '"3" is not the id of a rule'],
  [{ rules: 3 }, 'At rules: give the rules that are on'],
  [{ rules: ['chalk'] }, "If it is a plug-in's, load that with --plugin."],
])('%j is refused by name', (fields, message) => {
  expect(() => read(fields)).toThrow(message);
});
