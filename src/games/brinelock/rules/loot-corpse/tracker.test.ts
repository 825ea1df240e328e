import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test('the corpse lies in the Hibernatorium, and is looted once', () => {
  const evening = new Evening(survivalTable, { rules: ['loot-corpse'] });
  expect(evening.row('corpse', 'The corpse').notes).toEqual(['Room: Hibernatorium']);
  expect(evening.pressOn('corpse', 'The corpse', 'Loot').row('corpse', 'The corpse')).toMatchObject({
    notes: ['Looted by Ana'],
    buttons: [],
  });
});
