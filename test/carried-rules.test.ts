// Rule sets that carry data rules and base numbers: as files, as links, and on the command line.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasRules } from './built-in-rules.ts';
import { games } from '../src/catalog/index.ts';
import { slagpitGame } from '../src/games/slagpit/index.ts';
import {
  english,
  findRule,
  linkCode,
  readRuleSet,
  readSave,
  ruleSetCode,
  ruleSetFromCode,
  writeRuleSet,
} from '../src/kernel/index.ts';
import { overrule, scratch } from './cli.ts';
import { AWKWARD, LAST_BELL, OTHER_BELL } from './own-rules.ts';

const HEADER = { format: 'overrule-rules', version: 2, game: 'slagpit' };
const read = (fields) => readRuleSet(JSON.stringify({ ...HEADER, ...fields }), slagpitGame);
const SET = { game: 'slagpit', rules: { 'last-bell': { bellsToWin: 2 } }, base: { heat: 3 }, own: [LAST_BELL] };

test.each([
  [{}, 1],
  [{ base: {}, own: [] }, 1],
  [{ base: { heat: 3 } }, 2],
  [{ own: [LAST_BELL] }, 2],
])('a rule set has version 2 only if version 1 cannot say it: %#', (more, version) => {
  expect(JSON.parse(writeRuleSet({ game: 'slagpit', rules: {}, ...more })).version).toBe(version);
});

test('a file and a link give back what went in', () => {
  expect(readRuleSet(writeRuleSet(SET), slagpitGame)).toMatchObject(SET);
  expect(ruleSetFromCode(ruleSetCode(SET), slagpitGame)).toMatchObject(SET);
});

test.runIf(hasRules('cliffs'))(
  'a carried rule with a built-in rule’s id gets another, and is the one that the file means',
  () => {
    const { rules, own, warnings } = read({
      rules: { cliffs: { bellsToWin: 2 } },
      own: [{ ...LAST_BELL, id: 'cliffs' }],
    });
    expect([rules, own]).toEqual([{ 'cliffs-2': { bellsToWin: 2 } }, [{ ...LAST_BELL, id: 'cliffs-2' }]]);
    expect(warnings.map(english)).toEqual([
      'Another rule has the id "cliffs", so the one that it carries is now "cliffs-2".',
    ]);
  },
);

test('two different rules with one id are both played, and a repeated one once', () => {
  const { own } = read({ rules: ['last-bell'], own: [LAST_BELL, OTHER_BELL, OTHER_BELL, LAST_BELL] });
  expect(own).toEqual([LAST_BELL, { ...OTHER_BELL, id: 'last-bell-2' }]);
});

test('a save plays its own rule on a host whose plug-in has the same id', async () => {
  const plugin = { ...slagpitGame.workshop.compile(OTHER_BELL), data: undefined };
  const match = await readSave(readFileSync('test/fixtures/save/v2-slagpit-own-rule.json'), games.withRules([plugin]));
  expect(findRule(match.game.edition.definition.rules, 'last-bell').title).toBe('Last bell');
});

test('a carried rule that is left off is named', () => {
  const { own, warnings } = read({ rules: [], own: [LAST_BELL] });
  expect([own, warnings.map(english)]).toEqual([
    undefined,
    ['It carries the rule "last-bell" but does not turn it on.'],
  ]);
});

test('a name cannot turn the text that follows it round', () => {
  expect(read({ rules: [], name: 'Ours\u202Egnp' }).name).toBe('Ours gnp');
});

test.each([
  [{ own: [LAST_BELL, { ...LAST_BELL, clauses: ['whem'] }] }, /own\[1\].*clauses\[0\]: There is no word "whem"/],
  [{ own: [null] }, /own\[0\]: This is not a house rule/],
  [{ own: Array(21).fill(LAST_BELL) }, 'There are 21 rules from the workshop here, and the limit is 20.'],
  [{ base: { heat: 99 } }, 'base.heat: It must be a whole number from 1 to 8'],
  [{ base: { haet: 3 } }, 'Did you mean "heat"?'],
])('a faulty rule set is refused with the place and the cause: %#', (fields, message) => {
  expect(() => read({ rules: 'none', ...fields })).toThrow(message);
});

test.each([
  ['is cut short', ruleSetCode(SET).slice(0, -20), 'damaged or cut short'],
  ['is empty', '_', 'damaged or cut short'],
  ['inflates past the limit', `_${linkCode(' '.repeat(2 * 2 ** 20))}`, 'too large: the limit is 1 MB'],
])('a link that %s is refused', (_name, code, message) => {
  expect(() => ruleSetFromCode(code, slagpitGame)).toThrow(message);
});

test('the command line plays and measures a rule set, and its author’s words stay as they were typed', async () => {
  const file = join(scratch(), 'ours.json');
  writeFileSync(file, writeRuleSet({ ...SET, own: [{ ...LAST_BELL, title: AWKWARD }] }));
  const flags = ['slagpit', '--rules', file, '--set', 'last-bell.bellsToWin=1', '--players', '2', '--seed', '1'];
  const played = await overrule(['play', ...flags]);
  expect(played.stdout.replace(/\s+/g, ' ')).toContain(`wins by “${AWKWARD}”.`);

  const measured = await overrule(['simulate', ...flags, '--games', '4', '--workers', '1', '--json']);
  expect(measured.json().metrics.find(({ name }) => name === 'rounds').value).toBe(1);
});
