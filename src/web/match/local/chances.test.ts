import { expect, test } from 'vitest';
import { botStream, playRecorded } from '../../../bots/play.ts';
import { games } from '../../../catalog/index.ts';
import { createSetup, Match } from '../../../kernel/index.ts';
import { chancesOf } from './chances.ts';

test.each([
  ['slagpit', 'teams', 4, 2],
  ['brinelock', 'co-op', 2, 1],
  ['brinelock', 'semi-co-op', 2, 2],
])(
  'in %s %s, each side is rated as its bot did at the time, and ends on its result',
  async (id, mode, seats, count) => {
    const definition = await games.load(id);
    const request = { seed: 1, mode, rules: 'none', seats: Array(seats).fill('heuristic') } as const;
    const match = Match.start(definition, createSetup(definition, request));
    playRecorded(match, botStream(1), 20);
    const atTheTime = definition.heuristic.foresight.appraise(match.game, 0);
    playRecorded(match, botStream(1));

    const { sides, rounds } = chancesOf(match);
    expect([sides.length, rounds.length]).toEqual([count, match.history.length]);
    expect(sides[0].chances[20]).toBeCloseTo(atTheTime);
    const winners = sides.flatMap(({ seats, chances }) => (chances.at(-1) === 1 ? seats : []));
    expect(winners).toEqual(match.game.outcome.winners);
  },
);
