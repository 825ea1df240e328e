import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test.each([
  ['solo', 1, '5 of 5: met'],
  ['co-op', 3, '5 of 8'],
])('five skulls in %s', (mode, players, progress) => {
  const evening = new Evening(survivalTable, { mode, players, rules: ['objective-hunter'] });
  expect(evening.correct('skulls', 'Ana', { skulls: 5 }).readout('Skulls earned')).toBe(progress);
});
