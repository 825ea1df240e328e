import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test('a drop keeps its ammo under the first letter that is free', () => {
  const evening = new Evening(survivalTable, { rules: ['careful-drop'] })
    .press('Put an item down', { item: 'Rifle', ammo: 3 })
    .press('Put an item down');
  expect(evening.pressOn('drops', 'Drop A', 'Pick up').log.at(-1)).toBe('Ana picks up Drop A, with 3 ammo.');
  expect(
    evening
      .press('Put an item down')
      .rows('drops')
      .map(({ name }) => name),
  ).toEqual(['Drop B', 'Drop A']);
});
