import { expect, test } from 'vitest';
import { BEN, Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const slimedTwice = (): Evening =>
  new Evening(survivalTable, { rules: ['double-slimed'] })
    .pressOn('slime', 'Ben', 'Slimed')
    .pressOn('slime', 'Ben', 'Slimed');

test('a second sliming brings a hazard token and a reminder, and passing wounds on a hit', () => {
  const evening = slimedTwice();
  expect(evening.view.reminders).toMatchObject([{ who: BEN, text: 'Ben has a hazard token: roll on passing.' }]);
  expect(evening.press('Pass').roll('graze').verdict).toBe('Ben is unhurt.');
  expect(evening.accept().press('Pass').roll('double').verdict).toBe('Ben takes 1 wound.');
  expect(evening.log.at(-1)).toBe('Ben rolls 2 hits for the hazard token.');
});

test('the token goes with the slime, and one sliming does not bring it back', () => {
  const evening = slimedTwice().pressOn('slime', 'Ben', 'Wash').pressOn('slime', 'Ben', 'Slimed');
  expect(evening.row('slime', 'Ben').cells).toEqual({ slimed: true, hazard: false });
});
