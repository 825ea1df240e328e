import { expect, test } from 'vitest';
import { TARGETS } from '../../../games/slagpit/content/numbers.ts';
import { scene } from '../../../games/slagpit/scene.ts';
import { winsByEndingTurn } from './standing.ts';

const target = TARGETS['free-for-all'];

test.each([
  [target - 1, 0],
  [target, target - 1],
  [target, target],
  [target + 1, target],
  [target, target + 1],
])('at %i to %i, a fighter is told of a win just when ending the turn brings it', (...scores) => {
  const bout = scene({ map: ['. . .'], fighters: [{ at: 'A1' }, { at: 'C1' }], scores });
  const told = winsByEndingTurn(bout.view(0).world, 0);
  expect(told).toBe(bout.endTurn().view(0).outcome?.winners.includes(0) ?? false);
});

test('where the round is played out, only its last fighter wins by ending the turn', () => {
  const told = (scores: number[], seat: number) => {
    const bout = scene({ tuning: 'standard', map: ['. . .'], fighters: [{ at: 'A1' }, { at: 'C1' }], scores });
    return winsByEndingTurn(bout.view(seat).world, seat);
  };
  expect([told([4, 0], 0), told([0, 4], 1)]).toEqual([false, true]);
});
