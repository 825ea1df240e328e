import { expect, test } from 'vitest';
import { toyTable } from '../../../test/toy/table.ts';
import { changeOptions } from './corrections.ts';
import { LedgerTaps } from './ledger.ts';
import { BEN, Evening } from './testing.ts';
import type { Tap } from './types.ts';

const table = (): Evening => new Evening(toyTable, { rules: ['purse', 'siege'] });
const coins = new LedgerTaps('purse:coins');

test('two steps of a counter both count, and it stops at its limit', () => {
  const evening = table()
    .tap(coins.adjust(0, 'count', 1))
    .as(BEN)
    .tap(coins.adjust(0, 'count', 1));
  expect(evening.row('purse:coins', 'Ana').cells.count).toBe(2);
  expect(evening.tap(coins.adjust(0, 'count', -5)).row('purse:coins', 'Ana').cells.count).toBe(0);
});

test('a correction changes only the cells that it names, and is logged', () => {
  const evening = table().press('Add a turret', { status: 'red' }).correct('turrets', 'Turret 1', { room: ' Lab\n' });
  expect(evening.row('turrets', 'Lab turret').cells).toEqual({ room: 'Lab', status: 'red' });
  expect(evening.log.at(-1)).toBe('Ana sets Turret 1. Room: Lab.');
});

test('an option can be changed in the middle of an evening', () => {
  expect(
    table()
      .tap({ ...changeOptions('purse'), limit: 6 })
      .readout('Limit'),
  ).toBe('6');
});

test.each<[Tap, string]>([
  [coins.set(0, { count: 41 }), 'Coins: it must be a whole number from 0 to 40.'],
  [coins.set(0, { count: 1.5 }), 'a whole number'],
  [coins.set(0, { id: 3 }), 'There is no value called "id" here.'],
  [coins.set(7, { count: 1 }), 'That is no longer on the table.'],
  [coins.set(0, {}), 'Nothing has been changed.'],
  [coins.remove(0), 'This table has no deed called "purse:coins:remove".'],
  [{ type: 'turrets:add', room: 'x'.repeat(41) }, 'at most 40 characters'],
  [{ type: 'turrets:add', status: 'blue' }, 'Status: it must be one of those on offer.'],
  [{ type: 'kill' }, 'no deed called "kill"'],
])('%j is refused with its reason', (tap, reason) => {
  expect(() => table().tap(tap)).toThrow(reason);
});

test('a list has a limit', () => {
  const evening = table();
  for (let turrets = 0; turrets < 20; turrets++) evening.press('Add a turret');
  expect(() => evening.press('Add a turret')).toThrow('This list holds at most 20.');
});
