import { expect, test } from 'vitest';
import { BEN, Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test('an adult earns 1 skull, and a breeder or the queen 2', () => {
  const evening = new Evening(survivalTable, { rules: ['skull-tokens'] });
  const kill = (kind: string): unknown =>
    evening.press('Record a kill', { who: BEN, kind }).row('skulls', 'Ben').cells.skulls;
  expect(['adult', 'breeder', 'queen'].map(kill)).toEqual([1, 3, 5]);
});
