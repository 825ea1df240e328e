import { expect, test } from 'vitest';
import { hasRules } from '../../../test/built-in-rules.ts';
import { games } from '../../catalog/index.ts';
import { withTables } from '../../catalog/tables.ts';
import { readSave, writeSave } from '../../kernel/index.ts';
import { ANA, BEN, Evening } from './testing.ts';

const registry = withTables(games);
const [survivalTable, arenaTable] = await Promise.all([registry.load('survival-table'), registry.load('arena-table')]);
const THREE = ['Ana', 'Ben', 'Cy'];

test.runIf(hasRules('skull-tokens', 'booby-traps', 'double-slimed'))(
  'players and rules come and go, and the table keeps its counts, its secrets and its log',
  async () => {
    const evening = new Evening(survivalTable, { mode: 'semi-co-op', rules: ['skull-tokens', 'booby-traps'] })
      .correct('skulls', 'Ben', { skulls: 4 })
      .pressOn('traps', 'Grey trap', 'Craft')
      .pressOn('traps', 'Grey trap', 'Place', { status: 'red' });
    const { log } = evening;
    const skulls = (): string[] => evening.rows('skulls').map(({ name, cells }) => `${name} ${cells.skulls}`);

    evening.revise(['booby-traps', 'double-slimed'], ['Ana', '(Ben)', 'Cy', 'Di']);
    expect(evening.log).toEqual([
      ...log,
      'Ben leaves the table.',
      'Di joins the table.',
      'Now in play: Double-slimed.',
      'No longer in play: Skull tokens.',
    ]);
    expect(evening.rows('slime').map(({ name }) => name)).toEqual(['Ana', 'Cy', 'Di']);
    expect([ANA, 3].map((seat) => evening.as(seat).row('traps', 'Grey trap').cells.status)).toEqual(['red', undefined]);
    expect(() => evening.as(ANA).undo()).toThrow();

    evening
      .revise(['skull-tokens'], [...THREE, 'Di'])
      .as(3)
      .press('Record a kill', { kind: 'queen' });
    expect(skulls()).toEqual(['Ana 0', 'Ben 4', 'Cy 0', 'Di 2']);
    const reopened = await readSave(writeSave(evening.match.record), registry);
    expect(reopened.view(BEN)).toEqual(evening.match.view(BEN));
    expect(reopened.viewAt(1, BEN).seats).toHaveLength(4);
    evening.undo();
    expect(skulls().at(-1)).toBe('Di 0');
  },
);

test.runIf(hasRules('enhanced-domination'))('the turn stays with its player, and skips whoever has left', () => {
  const rules = ['enhanced-domination'];
  const evening = new Evening(arenaTable, { mode: 'domination', rules });
  const next = (): unknown => evening.press('End turn').view.passTo;
  expect([next(), next(), next(), next()]).toEqual([1, 2, 0, 1]);
  expect(evening.revise(rules, [...THREE, 'Di']).view.passTo).toBe(1);
  expect(evening.revise(rules, ['Ana', '(Ben)', 'Cy', 'Di']).view.passTo).toBe(2);
  expect([next(), next(), next()]).toEqual([3, 0, 2]);
});

test('a seat cannot be taken away, and somebody has to stay', () => {
  const evening = new Evening(arenaTable, { rules: [] });
  expect(() => evening.revise([], ['Ana', 'Ben'])).toThrow('A seat cannot be taken away');
  expect(() => evening.revise([], ['(Ana)', '(Ben)', '(Cy)'])).toThrow('at least one player');
});

test('whoever leaves a full table makes room for another', async () => {
  const evening = new Evening(survivalTable, { mode: 'semi-co-op', players: 5, rules: [] });
  expect(() => evening.revise([], [...THREE, 'Di', 'Eve', 'Flo'])).toThrow('5 seats, not 6');
  evening.revise([], [...THREE, '(Di)', 'Eve', 'Flo']);
  const reopened = await readSave(writeSave(evening.match.record), registry);
  expect(reopened.view(5).world).toMatchObject({ playing: [0, 1, 2, 4, 5] });
});

test.each([
  ['free-for-all', 'frags', THREE],
  ['teams', 'scores', ['Red', 'Blue']],
])('%s keeps its score with no house rule on', (mode, ledger, names) => {
  expect(new Evening(arenaTable, { mode, rules: [] }).rows(ledger).map(({ name }) => name)).toEqual(names);
});
