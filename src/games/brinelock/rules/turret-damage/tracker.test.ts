import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { INTRUDER } from '../../../../companion/survival/figures.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const shot = (status: string, entry = {}): Evening =>
  new Evening(survivalTable, { rules: ['turret-damage'] })
    .press('Add a turret', { status })
    .pressOn('turrets', 'Turret 1', 'Entry or shot', entry);

test('each face says what it would do, before the die is rolled', () => {
  expect(shot('red').call.legend).toEqual({
    miss: 'Ana is unhurt.',
    graze: 'Ana is unhurt.',
    hit: 'Ana takes 1 wound.',
    double: 'Ana takes 2 wounds.',
  });
});

test('a careful entry is hurt only by 2 hits, which forces a noise roll', () => {
  expect(shot('red', { careful: true }).roll('hit').verdict).toBe('Ana is unhurt.');
  expect(shot('red', { careful: true }).roll('double').verdict).toMatch(/2 wounds, and makes a noise roll/);
});

test('a yellow turret shoots an intruder with no roll, and spares the crew', () => {
  expect(shot('yellow', { who: INTRUDER }).verdict).toBe('An intruder takes 1 damage.');
  expect(shot('green', { who: INTRUDER }).verdict).toMatch(/no target/);
  expect(shot('yellow').verdict).toBe('Ana is no target for this turret.');
});
