import { expect, test } from 'vitest';
import { hasRules } from '../../../../../test/built-in-rules.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const table = (damageToDestroy: number): Evening =>
  new Evening(survivalTable, {
    rules: ['turret-melee', 'turret-repair'],
    options: { 'turret-melee': { damageToDestroy } },
  }).press('Add a turret');
const strike = (evening: Evening, face: string): readonly string[] =>
  evening.pressOn('turrets', 'Turret 1', 'Melee').roll(face).accept().row('turrets', 'Turret 1').notes;

test.runIf(hasRules('turret-repair'))('a creature symbol misses, and a hit destroys', () => {
  expect(strike(table(1), 'graze')).toEqual(['Off']);
  expect(strike(table(1), 'hit')).toEqual(['Destroyed, and on its side']);
});

test.runIf(hasRules('turret-repair'))(
  'where it takes 2 damage, even 2 hits deal only 1, which stays until it is repaired',
  () => {
    const evening = table(2);
    expect(strike(evening, 'double')).toEqual(['Off', '1 damage']);
    expect(strike(evening.pressOn('turrets', 'Turret 1', 'Repair damage'), 'hit')).toEqual(['Off', '1 damage']);
    expect(strike(evening, 'hit')).toEqual(['Destroyed, and on its side']);
  },
);
