import { expect, test } from 'vitest';
import { hasRules } from '../../../../../test/built-in-rules.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test.runIf(hasRules('turret-damage'))(
  'a destroyed turret can only be repaired, and its repairer sets the status',
  () => {
    const evening = new Evening(survivalTable, { rules: ['turret-repair', 'turret-damage'] }).press('Add a turret', {
      room: 'Armory',
    });
    evening.pressOn('turrets', 'Armory turret', 'Destroy');
    expect(evening.row('turrets', 'Armory turret').buttons.map(({ label }) => label)).toEqual(['Repair']);
    evening.pressOn('turrets', 'Armory turret', 'Repair', { status: 'yellow' });
    expect(evening.row('turrets', 'Armory turret').notes).toEqual(['Shoots intruders']);
  },
);
