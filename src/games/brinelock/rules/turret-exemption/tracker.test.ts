import { expect, test } from 'vitest';
import { hasRules } from '../../../../../test/built-in-rules.ts';
import { BEN, Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const table = (): Evening =>
  new Evening(survivalTable, { mode: 'semi-co-op', rules: ['turret-exemption', 'turret-damage', 'turret-repair'] })
    .press('Add a turret')
    .pressOn('turrets', 'Turret 1', 'Red, but exempt');

test.runIf(hasRules('turret-damage', 'turret-repair'))('the turret spares whoever set it, and nobody else', () => {
  expect(table().pressOn('turrets', 'Turret 1', 'Entry or shot').verdict).toMatch(/no target/);
  expect(table().pressOn('turrets', 'Turret 1', 'Entry or shot', { who: BEN }).roll('hit').verdict).toBe(
    'Ben takes 1 wound.',
  );
});

test.runIf(hasRules('turret-damage', 'turret-repair'))(
  'the exemption ends when the turret is next set, or is destroyed',
  () => {
    expect(table().row('turrets', 'Turret 1').notes).toContain('Spares Ana');
    expect(table().correct('turrets', 'Turret 1', { status: 'red' }).row('turrets', 'Turret 1').cells.exempt).toBe(-1);
    expect(table().pressOn('turrets', 'Turret 1', 'Destroy').row('turrets', 'Turret 1').cells.exempt).toBe(-1);
  },
);
