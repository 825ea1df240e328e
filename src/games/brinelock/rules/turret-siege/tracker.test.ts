import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const table = (rolls: string): Evening =>
  new Evening(survivalTable, { rules: ['turret-siege'], options: { 'turret-siege': { rolls } } }).press('Add a turret');

test('one roll for the room leaves the turret standing unless it hits', () => {
  const evening = table('per-room').pressOn('turrets', 'Turret 1', 'Siege').roll('graze').accept();
  expect(evening.rows('turrets')).toHaveLength(1);
  expect(evening.pressOn('turrets', 'Turret 1', 'Siege').roll('hit').accept().rows('turrets')).toEqual([]);
});

test('with a roll for each intruder, any hit destroys it', () => {
  const evening = table('per-intruder').pressOn('turrets', 'Turret 1', 'Siege', { intruders: 3 });
  expect(evening.roll('miss', 'graze', 'double').verdict).toBe('Turret 1 is destroyed.');
});
