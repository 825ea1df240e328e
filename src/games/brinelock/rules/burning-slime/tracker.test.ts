import { expect, test } from 'vitest';
import { hasRules } from '../../../../../test/built-in-rules.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test.runIf(hasRules('double-slimed'))('the burning room slimes only on a hit, which may be a second sliming', () => {
  const evening = new Evening(survivalTable, { rules: ['burning-slime', 'double-slimed'] });
  const enter = (face: string): readonly string[] =>
    evening.press('Enter a burning slime room').roll(face).accept().row('slime', 'Ana').notes;
  expect(['graze', 'hit', 'double'].map(enter)).toEqual([['Clean'], ['Slimed'], ['Slimed', 'Hazard token']]);
});
