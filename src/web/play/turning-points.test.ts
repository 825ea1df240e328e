import { expect, test } from 'vitest';
import { turningPoints } from './turning-points.ts';

/** A side whose chance is 0.5 until each step given, for a hundred entries. */
function sideWith(changes: Record<number, number>) {
  let chance = 0.5;
  return { seats: [0], chances: Array.from({ length: 100 }, (_, step) => (chance = changes[step] ?? chance)) };
}
const stepsOf = (sides, canBeTold = (_step: number) => true) => turningPoints(sides, canBeTold).map(({ step }) => step);

test('the three widest swings of any side are told in order, one for each fight, and the result is none of them', () => {
  const sides = [sideWith({ 10: 0.6, 50: 0.2, 52: 0.55, 80: 0.5, 99: 1 }), sideWith({ 30: 0.8 })];
  expect(stepsOf(sides)).toEqual([10, 30, 50]);
  expect(turningPoints(sides, () => true)[2]).toMatchObject({ side: sides[0], before: 0.6, after: 0.2 });
  expect(stepsOf(sides, (step) => step !== 30)).toEqual([10, 50, 80]);
});

test('a game in which nothing turned has no moments', () => {
  expect(stepsOf([sideWith({ 40: 0.51 })])).toEqual([]);
});
