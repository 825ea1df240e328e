import { expect, test } from 'vitest';
import { countersIn } from './data-rules.ts';

test('counters leave out what is secret or on the board', () => {
  const tallies = [
    { name: 'air', seat: 0, value: 9 },
    { name: 'air', seat: 1, value: 0 },
    { name: 'luck', seat: 0 },
    { name: 'luck', seat: 1, value: 2 },
    { name: 'eggs', value: 4 },
    { name: 'soot', place: 3, value: 1 },
  ];
  const rules = { mine: { state: { tallies } }, coded: { state: null } };
  const counters = countersIn({ rules, viewer: 1, seats: [{ name: 'Ada' }, { name: 'Bo' }] });
  expect(
    counters.map(({ name, counts, isSecret }) => [name, isSecret, ...counts.map((each) => [each.holder, each.value])]),
  ).toEqual([
    ['air', false, ['Ada', 9], ['Bo', 0]],
    ['luck', true, ['Bo', 2]],
    ['eggs', false, [undefined, 4]],
  ]);
});
