import { expect, test } from 'vitest';
import { games } from '../../catalog/index.ts';
import { withTables } from '../../catalog/tables.ts';
import { brinelock } from '../../games/brinelock/base/kit.ts';
import { slagpit } from '../../games/slagpit/base/kit.ts';
import { defineRule, describeRule, msg, option, type AtTable } from '../../kernel/index.ts';
import { changeOptions } from './corrections.ts';
import { ruleAtTable, valuesAtTable } from './table-rule.ts';
import { BEN, Evening } from './testing.ts';

const ruleWith = (table: AtTable | undefined, kit = brinelock, more = {}) =>
  defineRule(kit, {
    id: 'dread',
    title: 'Dread',
    text: 'On Double, lose heat.',
    credit: 'A test',
    options: {
      face: option.oneOf('Face', ['double', 'hit']),
      most: option.integer('Most heat', 3, 1, 9),
      bots: option.flag('Bots too', true),
    },
    table,
    ...more,
  });

/** The table of a host that has these rules plugged in. */
const tableWith = (id: string, ...rules) => withTables(games.withRules(rules)).load(id) as Promise<never>;

const DREAD: AtTable = {
  page: 'Nerves',
  text: msg('On {face}, gain dread, up to {most}.'),
  options: {
    face: { values: { double: '2 hits', hit: '1 hit' } },
    most: { label: 'Most dread', default: 5 },
    bots: false,
  },
  counters: { dread: { title: 'Dread', max: 5 }, alarm: { title: 'Alarm', shared: true, start: 2 } },
  rolls: {
    nerve: {
      label: 'Test your nerve',
      outcomes: [{ faces: ['hit', 'double'], text: 'Your {nerve} fails.', adds: { dread: 3, alarm: -1 } }],
    },
  },
};

test('a plug-in’s counters and rolls make a page of their own', async () => {
  const evening = new Evening(await tableWith('survival-table', ruleWith(DREAD)), { rules: ['dread'] }).as(BEN);
  expect(evening.view.pages.map(({ title }) => title)).toEqual(['Nerves']);
  expect(evening.press('Test your nerve').call.legend).toMatchObject({ miss: 'Nothing happens.' });
  evening.roll('double').accept().press('Test your nerve').roll('graze').accept();
  evening.press('Test your nerve').roll('hit').accept();
  expect(evening.rows('dread:dread').map(({ cells }) => cells.count)).toEqual([0, 5, 0]);
  expect(evening.row('dread:alarm', 'Alarm').cells.count).toBe(0);
  expect(evening.log.slice(0, 2)).toEqual(['Ben rolls 2 hits for “Test your nerve”.', 'Your {nerve} fails.']);
});

test('a table has the rule in its own words, with its own options', async () => {
  const table = await withTables(games.withRules([ruleWith(DREAD)])).load('survival-table');
  const rule = table.rules.at(-1)!;
  expect(rule.text).toBe('On 2 hits, gain dread, up to 5.');
  expect(rule.options).toEqual({
    face: option.oneOf('Face', ['2 hits', '1 hit']),
    most: option.integer('Most dread', 5, 1, 9),
  });
  const { view } = new Evening(table as never, { rules: ['dread'] }).tap({ ...changeOptions('dread'), face: '1 hit' });
  expect(describeRule(rule, view.options.dread).text).toBe('On 1 hit, gain dread, up to 5.');
});

test('a player aid reads a game’s options by the table’s names', () => {
  const rule = ruleWith(DREAD);
  expect(ruleAtTable(rule, valuesAtTable(rule, { face: 'hit', most: 2 })).text).toBe('On 1 hit, gain dread, up to 2.');
});

test('a rule with no table is not offered, even to one that needs it', async () => {
  const needy = ruleWith({ page: 'items' }, brinelock, { id: 'needy', needs: ['dread'] });
  const { view } = new Evening(await tableWith('survival-table', ruleWith(undefined), needy), { rules: ['needy'] });
  expect(Object.keys(view.options)).toEqual(['needy']);
});

test.each([
  [{}, 'At table.page: this is missing.'],
  [{ page: 'a', counter: {} }, 'unknown field "counter"'],
  [{ page: 'a', counters: { b: { title: 'B', max: 1000 } } }, 'At table.counters.b.max: the most allowed is 999'],
  [{ page: 'a', options: { mosts: false } }, /no option of the rule: "mosts".*"most"/],
  [{ page: 'a', options: { most: { default: 10 } } }, /"most".*from 1 to 9/],
  [{ ...DREAD, counters: {} }, 'no counter of the rule: "dread"'],
])('the table %j is refused when its rule is defined', (table, fault) => {
  expect(() => ruleWith(table as AtTable)).toThrow(fault);
});

test.each([
  [{ rolls: { a: { label: 'A', outcomes: [{ faces: [7], text: 'B' }] } } }, /"dread".*lists 7, which is no face/],
  [{ figure: { caption: 'A', plan: ['+---+', '| . |', '+---+'], red: 'B1' } }, /"dread".*no square "B1"/],
])('what only the table can check is refused as it loads: %j', async (parts, fault) => {
  await expect(tableWith('arena-table', ruleWith({ page: 'a', ...parts }, slagpit as never))).rejects.toThrow(fault);
});
