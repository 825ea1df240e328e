import { expect, test } from 'vitest';
import { createSetup, Edition, Game, InputError, parseWith } from '../../../kernel/index.ts';
import { drawArena } from '../arena/index.ts';
import { slagpitGame } from '../index.ts';
import { BUILD_LIMITS, FRAMES } from './frames.ts';
import { contentSchema } from './schema.ts';

function setUp(picks: object[], settings = {}, mode = 'teams') {
  const seats = picks.map((each) => ({ player: 'human', picks: each }));
  return createSetup(slagpitGame, { seed: 1, mode, seats, settings });
}
const start = (setup: ReturnType<typeof setUp>, seed = 1) => Game.start(new Edition(slagpitGame, setup), seed).world;

test('teams alternate, and seats that pick none even out those that do', () => {
  const teams = (...args: Parameters<typeof setUp>) => setUp(...args).content.entrants.map(({ team }) => team);
  expect(teams([{}, {}, {}, {}])).toEqual([0, 1, 0, 1]);
  expect(teams([{}, {}, {}, {}], { teams: 3 })).toEqual([0, 1, 2, 0]);
  expect(teams([{ team: 1 }, {}, {}])).toEqual([1, 1, 0]);
  expect(teams([{}, {}, { team: 0 }, {}])).toEqual([0, 1, 0, 1]);
  expect(teams([{ team: 0 }, { team: 0 }, {}, {}])).toEqual([0, 0, 1, 1]);
  expect(teams([{ team: 1 }, {}])).toEqual([1, 0]);
  expect(teams([{ team: 0 }, { team: 0 }, { team: 0 }, {}, {}], { teams: 3 })).toEqual([0, 0, 0, 2, 1]);
  expect(teams([{ team: 1 }, {}], {}, 'free-for-all')).toEqual([null, null]);
});

test('a seat picks a frame or shares points, and the rest are dealt different frames', () => {
  const build = { health: 5, speed: 2, accuracy: 1, perk: 'fireproof' };
  const { fighters } = start(setUp([{ frame: 'Anvil' }, build, {}, {}, {}, {}, {}]));
  expect([fighters[0].frame, fighters[1].frame, fighters[1].build]).toEqual(['anvil', null, { ...build, health: 8 }]);
  expect(new Set(fighters.map(({ frame }) => frame)).size).toBe(7);
});

test('every classic frame could have been built by hand', () => {
  for (const { name, ...build } of Object.values(FRAMES))
    expect(setUp([build, {}], { tuning: 'classic' }).content.entrants[0].build, name).toEqual(build);
  expect(BUILD_LIMITS.points).toBe(8);
});

test('the lab can have frames and first spawns dealt at random', () => {
  const setup = setUp([{ frame: 'anvil' }, {}], { randomFrames: true, randomSpawns: true }, 'free-for-all');
  const firsts = Array.from({ length: 30 }, (_, seed) => start(setup, seed).fighters[0]);
  expect([new Set(firsts.map(({ frame }) => frame)).size, new Set(firsts.map(({ square }) => square)).size]).toEqual([
    6, 4,
  ]);
});

test.each([
  [[{ frame: 'runer' }, {}], {}, /Player 1: Unknown frame "runer".*"runner"/],
  [[{}, { health: 5, speed: 3, accuracy: 3, perk: 'fireproof' }], {}, /Player 2: .*add up to 8, not 11/],
  [[{ health: 4 }, {}], {}, /needs health, speed, accuracy and a perk/],
  [[{ frame: 'anvil', health: 4 }, {}], {}, /not both/],
  [[{ team: 0 }, { team: 0 }], {}, /nobody is on the blue/],
  [[{}, {}, { team: 3 }], { teams: 2 }, /no yellow one/],
  [[{}, {}], { teams: 5 }, /The settings: .*teams/],
  [[{}, {}], { map: 'slag-hep' }, /Did you mean "slag-heap"/],
  [[{}, {}], { map: { width: 1 } }, /The map: /],
  [[{}, {}], { map: drawArena(['+---+---+', '| S | S |', '+---+---+']) }, /cannot be played.*A1/],
])('%j with %j is refused', (picks, settings, message) => {
  expect(() => setUp(picks, settings)).toThrow(InputError);
  expect(() => setUp(picks, settings)).toThrow(message);
});

test('content comes through its schema unchanged, and a bout plays under the numbers that it was saved with', () => {
  const setup = setUp([{}, {}], { randomSpawns: true }, 'capture-the-flag');
  const stored = JSON.parse(JSON.stringify(setup.content));
  expect(parseWith(contentSchema, stored)).toEqual(setup.content);
  stored.numbers.heat = 7;
  expect(start({ ...setup, content: parseWith(contentSchema, stored) }).turn.heat).toBeGreaterThanOrEqual(7);
});
