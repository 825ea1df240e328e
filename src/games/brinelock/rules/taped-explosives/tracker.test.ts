import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test.each([
  ['grenades', 'Ana throws the grenades: 5 damage or wounds.'],
  ['molotovs', 'Ana throws the molotovs: 3 damage or wounds, and a fire.'],
])('taped %s deal their total and 1 more, once', (kind, verdict) => {
  const evening = new Evening(survivalTable, { rules: ['taped-explosives'] }).press('Tape two together', { kind });
  expect(evening.pressOn('bundles', `Taped ${kind} 1`, 'Throw').verdict).toBe(verdict);
  expect(evening.accept().rows('bundles')).toEqual([]);
});
