import { expect, test } from 'vitest';
import { createSetup, Edition, Game, type SetupRequest } from '../../../kernel/index.ts';
import { COLOURS, contentSchema } from '../content/schema.ts';
import { brinelockGame } from '../index.ts';
import { levelOf, ROOMS } from './layout.ts';
import { distance, exitsOf } from './station.ts';

const setUp = (request: Partial<SetupRequest> = {}) =>
  createSetup(brinelockGame, { seed: 0, rules: 'none', ...request });
const start = (request: Partial<SetupRequest> = {}) =>
  Game.start(new Edition(brinelockGame, setUp(request)), request.seed ?? 0);

test('every station is connected by 20 passages, with two or more between levels and its rooms on their levels', () => {
  const edition = new Edition(brinelockGame, setUp());
  for (let seed = 0; seed < 200; seed++) {
    const game = Game.start(edition, seed);
    const { rooms, crew } = game.world;
    const passages = ROOMS.flatMap((room) =>
      exitsOf(game, room).flatMap((next) => (next > room ? [[room, next] as const] : [])),
    );
    const levelWith = (kind: string) => levelOf(rooms.findIndex((room) => room.kind === kind));
    expect(passages).toHaveLength(20);
    expect(Math.min(...ROOMS.map((room) => distance(game, 0, room)))).toBe(0);
    for (const level of [1, 2, 3])
      expect(passages.filter(([a, b]) => b - a === 4 && levelOf(a) === level).length).toBeGreaterThan(1);
    expect(['moon-pool', 'bunkroom', 'winch-house', 'spawning-ground'].map(levelWith)).toEqual([1, 2, 3, 4]);
    expect(rooms.filter(({ token }) => token === null).map(({ kind }) => kind)).toEqual(['moon-pool', 'bunkroom']);
    expect(new Set(rooms.map(({ token }) => token)).size).toBe(15);
    expect(crew.map(({ room }) => rooms[room]!.kind)).toEqual(['bunkroom', 'bunkroom', 'bunkroom']);
  }
});

test('the content is complete, and reads back through its schema', () => {
  const { content } = setUp();
  expect(contentSchema.parse(JSON.parse(JSON.stringify(content)))).toEqual(JSON.parse(JSON.stringify(content)));
  expect(Object.keys(content.roles)).toHaveLength(6);
  for (const { deck, items } of Object.values(content.roles)) {
    expect(deck.filter((card) => content.cards[card]?.effect)).toHaveLength(12);
    expect(deck).toEqual(expect.arrayContaining(['repair', 'rest']));
    expect(content.items[items[0]!]!.weapon).toBeDefined();
  }
  for (const colour of COLOURS) expect(start().world.decks[colour].draw).toHaveLength(20);
  expect(
    Object.entries(content.recipes)
      .flat(2)
      .filter((item) => item in content.items),
  ).toHaveLength(12);
  expect(Object.keys(setUp({ mode: 'solo' }).content.objectives).length).toBeGreaterThanOrEqual(8);
  expect(Object.keys(setUp({ mode: 'semi-co-op' }).content.objectives).length).toBeGreaterThanOrEqual(12);
});

test('solo deals two shared objectives, co-op one for each, and semi co-op a secret one each', () => {
  expect([start({ mode: 'solo' }), start({ mode: 'co-op' })].map(({ world }) => world.objectives.length)).toEqual([
    2, 3,
  ]);
  const { world } = start({ mode: 'semi-co-op' });
  expect([world.objectives, new Set(world.crew.map(({ objective }) => objective)).size]).toEqual([[], 4]);
});

test('a seat may pick its role, and the others are dealt the rest', () => {
  const { crew } = start({ seats: ['human', { player: 'human', picks: { role: 'Drone-Pilot' } }] }).world;
  expect([crew[1]!.role, crew[1]!.items.map(({ id }) => id)]).toEqual(['drone-pilot', ['rivet-gun', 'drone']]);
  expect(crew[0]!.role).not.toBe('drone-pilot');
});

test.each([
  [{ role: 'welded' }, /Player 2.*welder/],
  [{ role: 7 }, /by its name/],
  [{ role: 'medic' }, /Two seats/],
  [{ frame: 'x' }, /pick/],
])('the picks %j are refused', (picks, message) => {
  expect(() =>
    setUp({
      seats: [
        { player: 'human', picks: { role: 'medic' } },
        { player: 'human', picks },
      ],
    }),
  ).toThrow(message);
});

test('a map is refused', () => {
  expect(() => setUp({ settings: { map: 'foundry' } })).toThrow(/no setting "map"/);
});
