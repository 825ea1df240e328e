import { expect, test } from 'vitest';
import { survivalTable } from '../survival/testing.ts';
import { changeOptions } from './corrections.ts';
import { LedgerTaps } from './ledger.ts';
import { BEN, Evening } from './testing.ts';
import type { Tap } from './types.ts';

const table = (): Evening => new Evening(survivalTable, { rules: ['item-limit', 'turret-damage'] });
const items = new LedgerTaps('items');

test('two steps of a counter both count, and it stops at its limit', () => {
  const evening = table()
    .tap(items.adjust(0, 'light', 1))
    .as(BEN)
    .tap(items.adjust(0, 'light', 1));
  expect(evening.row('items', 'Ana').cells.light).toBe(2);
  expect(evening.tap(items.adjust(0, 'light', -5)).row('items', 'Ana').cells.light).toBe(0);
});

test('a correction changes only the cells that it names, and is logged', () => {
  const evening = table().press('Add a turret', { status: 'red' }).correct('turrets', 'Turret 1', { room: ' Lab\n' });
  expect(evening.row('turrets', 'Lab turret').cells).toEqual({ room: 'Lab', status: 'red' });
  expect(evening.log.at(-1)).toBe('Ana sets Turret 1. Room: Lab.');
});

test('an option can be changed in the middle of an evening', () => {
  expect(
    table()
      .tap({ ...changeOptions('item-limit'), limit: 6 })
      .row('items', 'Ana').notes,
  ).toEqual(['0 of 6']);
});

test.each<[Tap, string]>([
  [items.set(0, { light: 41 }), 'Light item cards: it must be a whole number from 0 to 40.'],
  [items.set(0, { light: 1.5 }), 'a whole number'],
  [items.set(0, { id: 3 }), 'There is no value called "id" here.'],
  [items.set(7, { light: 1 }), 'That is no longer on the table.'],
  [items.set(0, {}), 'Nothing has been changed.'],
  [items.remove(0), 'This table has no deed called "items:remove".'],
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
