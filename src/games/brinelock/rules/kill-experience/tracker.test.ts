import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test.each([
  ['semi-co-op', 4, 9, 1],
  ['semi-co-op', 5, 0, 2],
  ['semi-co-op', 10, 0, 3],
  ['co-op', 7, 0, 1],
  ['co-op', 0, 8, 2],
  ['co-op', 7, 8, 3],
])('in %s, with %i skulls of her own and %i of Ben’s, Ana rolls %i', (mode, own, others, dice) => {
  const evening = new Evening(survivalTable, { mode, rules: ['kill-experience'] })
    .correct('skulls', 'Ana', { skulls: own })
    .correct('skulls', 'Ben', { skulls: others });
  expect(evening.press('Attack an adult, breeder or queen').verdict).toContain(`Roll ${dice} attack`);
});
