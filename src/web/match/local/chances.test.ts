import { expect, test } from 'vitest';
import { toyMatch } from '../../../../test/toy/start.ts';
import { botStream, playRecorded } from '../../../bots/play.ts';
import { games } from '../../../catalog/index.ts';
import { createSetup, Match } from '../../../kernel/index.ts';
import { chancesOf } from './chances.ts';

test.each([
  ['slagpit', 'teams', 4, 2],
  ['brinelock', 'co-op', 2, 1],
  ['brinelock', 'semi-co-op', 2, 2],
])(
  'in %s %s, with no playouts each side is rated as its bot did at the time, and ends on its result',
  async (id, mode, seats, count) => {
    const definition = await games.load(id);
    const request = { seed: 1, mode, rules: 'none', seats: Array(seats).fill('heuristic') } as const;
    const match = Match.start(definition, createSetup(definition, request));
    playRecorded(match, botStream(1), 20);
    const atTheTime = definition.heuristic.foresight.appraise(match.game, 0);
    playRecorded(match, botStream(1));

    const { sides, rounds } = chancesOf(match, () => false);
    expect([sides.length, rounds.length]).toEqual([count, match.history.length]);
    expect(sides[0].chances[20]).toBeCloseTo(atTheTime);
    const winners = sides.flatMap(({ seats, chances }) => (chances.at(-1) === 1 ? seats : []));
    expect(winners).toEqual(match.game.outcome.winners);
  },
);

test('playouts correct a rating that is wrong', () => {
  const match = toyMatch({ seats: ['random', 'random'] });
  playRecorded(match, botStream(1));
  const { definition } = match.game.edition;
  const heuristic = { ...definition.heuristic, foresight: { rounds: 1, appraise: () => 0.97 } };
  const flattered = new Match({ ...definition, heuristic } as typeof definition, match.record);
  const [first, second] = chancesOf(flattered, () => true).sides.map(({ chances }) => chances[0]);
  // The ratings add up to 1.94, where the truth is 1, and a little more since a tie is a win for both.
  expect(first + second).toBeGreaterThanOrEqual(1);
  expect(first + second).toBeLessThan(1.3);
});
