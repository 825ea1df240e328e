import { expect, test } from 'vitest';
import { BEN, Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test('it is met only when every terminal has been found and hacked', () => {
  const evening = new Evening(survivalTable, { rules: ['objective-hack-all'] }).press('Add a terminal that was found');
  expect(evening.correct('terminals', 'Terminal 1', { hacker: BEN }).readout('Terminals hacked')).toBe(
    '1 of 1 found so far',
  );
  expect(evening.correct('station', 'The search for terminals', { explored: true }).readout('Terminals hacked')).toBe(
    '1 of 1: met',
  );
  expect(evening.press('Add a terminal that was found').readout('Terminals hacked')).toBe('1 of 2');
});
