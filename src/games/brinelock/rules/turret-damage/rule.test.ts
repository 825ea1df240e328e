import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { turretDamage } from './rule.ts';

const guarded = (spec: SceneSpec = {}) => scene({ rules: [turretDamage], next: { turret: 'red' }, ...spec });

test.each([
  ['miss', 0],
  ['graze', 0],
  ['hit', 1],
  ['double', 2],
])('walking in on %s is %i wounds', (face, wounds) => {
  expect(guarded().roll(face, 6).move('next').me.wounds).toBe(wounds);
});

test.each(['miss', 'graze', 'hit'])('entering carefully on %s is safe, and places its noise token', (face) => {
  const dive = guarded().roll(face, 1).moveCarefully('next');
  expect([dive.me.wounds, dive.room('next').noise, dive.unrolled]).toEqual([0, 1, [1]]);
});

test('entering carefully on Double is 2 wounds and a noise roll, with no token of its own', () => {
  const quiet = guarded().roll('double', 6).moveCarefully('next');
  expect([quiet.me.wounds, quiet.room('next').noise]).toEqual([2, 1]);
  const loud = guarded().roll('double', 1).moveCarefully('next');
  expect([loud.intruders.length, loud.room('next').noise]).toEqual([1, 0]);
});

test('the forced roll is made even with another figure in the room', () => {
  const dive = guarded({ crew: [{}, { at: 'next' }] })
    .roll('double', 1)
    .moveCarefully('next');
  expect(dive.intruders).toHaveLength(1);
});

test('in the fire phase one who came in carefully rolls like anyone, and an intruder takes 1 damage', () => {
  const dive = guarded({ far: { turret: 'yellow', intruders: ['breeder'] } })
    .roll('miss', 'hit')
    .moveCarefully('next')
    .tide();
  expect([dive.me.wounds, dive.intruders[0]!.damage]).toEqual([1, 2]);
});

test('without the rule a turret always deals 1 wound, and the odds shown say which it is', () => {
  const move = { type: 'move-carefully', room: 5 };
  expect(guarded({ rules: [] }).risks(move)).toEqual({ 'The turret wounds you': 1 });
  expect(guarded().risks(move)).toEqual({ 'The turret wounds you': 1 / 6, 'An intruder appears': 1 / 36 });
  expect(guarded({ rules: [] }).moveCarefully('next').me.wounds).toBe(1);
});

test('a yellow turret is no matter for the rule', () => {
  expect(
    guarded({ next: { turret: 'yellow' } })
      .moveCarefully('next')
      .fired(turretDamage),
  ).toBe(0);
});

test('the odds count a turret token that one has looked at, whose turret is red one time in three', () => {
  const move = { type: 'move-carefully', room: 5 };
  const next = { token: { searches: 2, symbol: 'turret' } } as const;
  const looked = (spec: SceneSpec) => guarded(spec).arrange((world) => (world.rooms[5]!.known = 1));
  expect(guarded({ next }).risks(move)).toEqual({});
  expect(looked({ next, rules: [] }).risks(move)).toEqual({ 'The turret wounds you': 1 / 3 });
  expect(looked({ next }).risks(move)).toEqual({
    'The turret wounds you': expect.closeTo(1 / 18),
    'An intruder appears': expect.closeTo(1 / 108, 4),
  });
});

test('the wounds are options', () => {
  const options = { 'turret-damage': { hit: 2, double: 4 } };
  expect(['hit', 'double'].map((face) => guarded({ options }).roll(face, 6).move('next').me.wounds)).toEqual([2, 4]);
});
