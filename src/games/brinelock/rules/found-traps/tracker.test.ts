import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const table = (): Evening => new Evening(survivalTable, { rules: ['found-traps'] });
const turnUp = (evening: Evening, face: string): Evening =>
  evening.press('A room that may hide a trap').roll(face).accept();

test('a hit finds a trap that nobody placed, so red spares nobody', () => {
  expect(turnUp(table(), 'graze').view.calls).toEqual([]);
  expect(turnUp(table(), 'hit').pick(/red/).verdict).toBe('The trap is red. Ana sets it off.');
});

test('the app can draw the status', () => {
  expect(
    turnUp(table(), 'double')
      .pick(/The app/)
      .row('traps', 'Grey trap').notes[0],
  ).toMatch(/^(Green|Yellow|Red) · placed by nobody$/);
});

test('with no set in the supply there is no roll', () => {
  const evening = table();
  for (const { name } of evening.rows('traps')) evening.pressOn('traps', name, 'Craft');
  expect(() => turnUp(evening, 'hit')).toThrow(/no trap set/);
});
