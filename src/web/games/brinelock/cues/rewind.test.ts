import { expect, test } from 'vitest';
import { botStream, playRecorded } from '../../../../bots/play.ts';
import { brinelockGame } from '../../../../games/brinelock/index.ts';
import { createSetup, Match } from '../../../../kernel/index.ts';
import { rewound } from './rewind.ts';

test('each tide of a dive is worked back to the water, the round and the intruders’ rooms that it began with', () => {
  const match = Match.start(brinelockGame, createSetup(brinelockGame, { seed: 1, rules: 'none' }));
  playRecorded(match, botStream(1));
  const tides = match.log('public').filter(({ events }) => events.some(({ type }) => type === 'tide'));
  expect(tides.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(
    expect.arrayContaining(['flood', 'intruder-moved']),
  );
  for (const { id, events } of tides) {
    const earlier = match.viewAt(id - 1, 'public').world;
    const { round, water, intruders } = rewound(match.viewAt(id, 'public').world, events);
    expect([round, water.gauge, water.floods]).toEqual([earlier.round, earlier.water.gauge, earlier.water.floods]);
    for (const { id, room } of intruders) expect(room).toBe(earlier.intruders.find((each) => each.id === id).room);
  }
});
