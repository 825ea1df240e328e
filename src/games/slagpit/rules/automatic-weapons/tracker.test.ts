import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const table = (): Evening => new Evening(arenaTable, { rules: ['automatic-weapons'] });

test('ending a turn reminds the table of the guns, until someone says that they have fired', () => {
  const evening = table();
  expect(evening.press('End turn').reminders).toEqual([]);
  expect(evening.press('Add a gun').reminders).toEqual([]);
  expect(evening.press('End turn').reminders).toEqual(['Each automatic weapon now shoots at the nearest fighter.']);
  expect(evening.press('Done').reminders).toEqual([]);
});

test('a sentry rolls two dice against the distance, and then three for damage', () => {
  const evening = table().press('Add a gun', { kind: 'sentry' });
  expect(() => evening.pressOn('guns', 'Sentry 1', 'Fire', { distance: 9 })).toThrow('Its range is 8.');
  expect(evening.pressOn('guns', 'Sentry 1', 'Fire', { distance: 7 }).roll(3, 3).verdict).toBe('Sentry 1 misses.');
  evening.accept().pressOn('guns', 'Sentry 1', 'Fire', { distance: 7 }).roll(7).accept();
  expect(evening.call.dice?.count).toBe(3);
  for (const total of [2, 19]) expect(() => evening.roll(total)).toThrow('Give the 3 faces');
  expect(evening.roll(18).verdict).toMatch(/^A total of 18/);
});
