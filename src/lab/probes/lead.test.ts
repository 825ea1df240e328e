import { expect, test } from 'vitest';
import { Lead } from './lead.ts';

function after(scorers) {
  const lead = new Lead(2);
  const totals = [0, 0];
  for (const side of scorers) lead.score(side, ++totals[side]);
  return [lead.changes, lead.isComeback];
}

test('drawing level and falling behind again is no change of lead', () => {
  expect(after([0, 1, 0, 1, 0])).toEqual([0, false]);
});

test('winning 5–2 from 0–2 is a comeback, and from 0–1 it is not', () => {
  expect(after([0, 0, 1, 1, 1, 1, 1])).toEqual([1, true]);
  expect(after([0, 1, 1, 1, 1, 1])).toEqual([1, false]);
});
