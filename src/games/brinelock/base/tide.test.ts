import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../scene.ts';
import { steerQuestion } from './hunt.ts';

const roomOfIntruder = (spec: SceneSpec) => scene(spec).tide().intruders[0]!.room;

test('a larva burrows on anything but Miss, and hatches at the fifth tide after', () => {
  const bitten = (face: string) =>
    scene({ here: { intruders: ['larva'] }, crew: [{ hand: [] }, { at: 'moon-pool' }] })
      .roll(face)
      .tide();
  expect(['miss', 'graze', 'hit', 'double'].map((face) => bitten(face).me.larva)).toEqual([0, 5, 5, 5]);
  const dive = bitten('hit').roll('miss', 'miss', 'miss', 'miss').tide().tide().tide().tide();
  expect([dive.me.state, dive.intruders]).toEqual(['inside', []]);
  expect([dive.tide().me.death, dive.intruders]).toMatchObject(['larva', [{ kind: 'adult', hatched: true }]]);
});

test('a second larva is a contamination card instead', () => {
  const { me } = scene({ here: { intruders: ['larva'] }, crew: [{ larva: 3 }], rolls: ['hit'] }).tide();
  expect([me.larva, me.deck.discards]).toEqual([2, ['contamination']]);
});

test('in the fire phase a turret shoots, is destroyed by what survives, and then fire burns', () => {
  const dive = scene({ here: { turret: 'red', fire: true, intruders: ['breeder'] }, rolls: ['miss', 'miss'] }).tide();
  expect([dive.intruders[0]!.damage, dive.me.wounds, dive.room('here').turret]).toEqual([2, 2, null]);
  expect(scene({ here: { fire: true }, crew: [{ role: 'welder' }] }).tide().me.wounds).toBe(0);
});

test('a fire spreads on a Double, to a dry neighbour', () => {
  const fires = (face: string) =>
    scene({ far: { fire: true }, world: { floods: 2 } })
      .roll(face)
      .tide()
      .world.rooms.flatMap(({ fire }, room) => (fire ? [room] : []));
  expect(['miss', 'graze', 'hit'].map(fires)).toEqual([[6], [6], [6]]);
  expect([
    [2, 6],
    [5, 6],
    [6, 7],
  ]).toContainEqual(fires('double'));
});

test('an intruder moves one room towards the loudest, as the view foretells', () => {
  const spec: SceneSpec = { far: { intruders: ['adult'] } };
  expect(scene(spec).view(0).world.intruders[0]).toMatchObject({ huntsTo: 5, drawnTo: 4 });
  expect(roomOfIntruder(spec)).toBe(5);
  expect(roomOfIntruder({ ...spec, arrange: ({ world }) => (world.rooms[7]!.noise = 3) })).toBe(7);
});

test('on a tie it takes the nearest, and then the lowest; it stays in the loudest, and does not hear the biologist', () => {
  const spec: SceneSpec = { far: { intruders: ['adult'] } };
  expect(
    roomOfIntruder({ ...spec, arrange: ({ world }) => [2, 10].forEach((room) => (world.rooms[room]!.noise = 2)) }),
  ).toBe(10);
  expect(roomOfIntruder({ far: { intruders: ['adult'], noise: 2 } })).toBe(6);
  expect(roomOfIntruder({ ...spec, crew: [{ role: 'biologist' }] })).toBe(6);
});

test('the dead may move one intruder, if they ask to be asked', () => {
  const spec: SceneSpec = {
    crew: [{}, {}],
    far: { intruders: ['adult', 'larva'] },
    arrange: ({ world }) => (world.crew[1]!.state = 'dead'),
  };
  const dive = scene(spec).order(1, steerQuestion).tide().choose({ type: 'steer', intruder: 1, room: 7 });
  expect(dive.intruders.map(({ room }) => room)).toEqual([7, 5]);
  expect(scene(spec).tide().world.round).toBe(2);
});

test('the gauge rises by the die, once the water has begun', () => {
  const gauge = (round: number, face: string) => scene({ world: { round } }).roll(face).tide().world.gauge;
  expect([gauge(2, 'double'), ...['miss', 'graze', 'hit', 'double'].map((face) => gauge(3, face))]).toEqual([
    0, 0, 1, 2, 3,
  ]);
});

test('a full gauge floods the lowest dry level: fires go out, the brood grows, and crew there are wounded', () => {
  const dive = scene({
    world: { round: 3, gauge: 3, floods: 1 },
    brood: {},
    crew: [{ at: 'laboratory' }, { at: 'laboratory', items: ['rebreather'] }, {}],
    arrange: ({ world }) => (world.rooms[8]!.fire = true),
    rolls: ['miss', 'double'],
  });
  expect(dive.view(0).world.water.floodChance).toBe(5 / 6);
  expect(dive.tide().world).toMatchObject({ gauge: 0, floods: 2, brood: { breeder: 1, queen: 1 } });
  expect([dive.room(8).fire, dive.world.crew.map(({ wounds }) => wounds)]).toEqual([false, [1, 0, 0]]);
});

test.each([{ round: 9, gauge: 3, floods: 3 }, { round: 20 }])('%j takes the station', (world) => {
  const dive = scene({ world, rolls: ['graze'] }).tide();
  expect([dive.me.death, dive.game.outcome?.winners]).toEqual(['station', []]);
});
