import { expect, test } from 'vitest';
import { hasRules } from '../../../../../test/built-in-rules.ts';
import { BEN, Evening } from '../../../../companion/table/testing.ts';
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

test.runIf(hasRules('item-limit'))('a light item leaves one count and joins another, and a heavy one neither', () => {
  const evening = new Evening(survivalTable, { rules: ['careful-drop', 'item-limit'] }).correct('items', 'Ana', {
    light: 5,
  });
  const counts = (): unknown[] => evening.rows('items').map(({ cells }) => cells.light);
  evening.press('Put an item down').press('Put an item down', { heavy: true });
  expect(counts()).toEqual([4, 0, 0]);
  evening.pressOn('drops', 'Drop A', 'Pick up', { who: BEN }).pressOn('drops', 'Drop B', 'Pick up', { who: BEN });
  expect(counts()).toEqual([4, 1, 0]);
});
