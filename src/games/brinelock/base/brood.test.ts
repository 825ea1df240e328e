import { expect, test } from 'vitest';
import { STANDARD } from '../content/tunings.ts';
import { scene, type SceneSpec } from '../scene.ts';

const { water } = STANDARD.numbers(2);

test.each([
  [0, 0],
  [1, 2],
])('an intruder that is drawn with %i lunges deals %i wounds at once on a Double', (lunges, wounds) => {
  const dive = scene({ numbers: { lunges }, rolls: [1, 'double'] }).move('next');
  expect([dive.intruders.length, dive.me.wounds]).toEqual([1, wounds]);
});

test('a turret that kills it first spares the crew its lunge', () => {
  const spec: SceneSpec = { numbers: { lunges: 1 }, next: { turret: 'yellow' }, brood: { larva: 1 } };
  const dive = scene({ ...spec, rolls: [1, 'double'] }).move('next');
  expect([dive.intruders.length, dive.me.larva, dive.unrolled]).toEqual([0, 0, ['double']]);
});

const flooded = (spec: SceneSpec) =>
  scene({
    numbers: { lunges: 1, water },
    world: { gauge: water.gauge - 1 },
    rolls: ['graze', 'hit', 'miss'],
    ...spec,
  }).tide();

test('a flood drives each intruder into the room that is loudest then, and clears its noise', () => {
  const dive = flooded({ far: { noise: 3 } });
  expect(dive.intruders.map(({ room }) => room)).toEqual([dive.id('far'), dive.id('here')]);
  expect([dive.room('far').noise, dive.me.wounds]).toEqual([0, 1]);
});

test.each(['diver', 'biologist'])('on a tie it goes to the crew, even to a %s', (role) => {
  const dive = flooded({ crew: [{ role }], far: { noise: 2 } });
  expect(dive.intruders.map(({ room }) => room)).toEqual([dive.id('here'), dive.id('here')]);
});

test('a flood drives out no more than the brood deck holds, which is then the breeder that it adds', () => {
  expect(flooded({ brood: {} }).intruders.map(({ kind }) => kind)).toEqual(['breeder']);
});

test('a classic flood drives nothing out', () => {
  const dive = scene({ world: { round: 3, gauge: 3 }, rolls: ['graze'] }).tide();
  expect([dive.world.floods, dive.intruders.length]).toEqual([1, 0]);
});
