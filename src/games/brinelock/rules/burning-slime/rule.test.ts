import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { burningSlime } from './rule.ts';

const burning = (spec: SceneSpec = {}) => scene({ rules: [burningSlime], next: { slime: true, fire: true }, ...spec });

test.each([
  ['miss', false],
  ['graze', false],
  ['hit', true],
  ['double', true],
])('on %s you are slimed: %s', (face, slimed) => {
  expect(burning().roll(face).moveCarefully('next').me.slimed).toBe(slimed);
});

test.each<[string, SceneSpec]>([
  ['without the rule', { rules: [] }],
  ['without a fire', { next: { slime: true } }],
])('%s, a slime room always slimes', (_name, spec) => {
  const dive = burning(spec).roll('miss').moveCarefully('next');
  expect([dive.me.slimed, dive.fired(burningSlime)]).toEqual([true, 0]);
});

test('a fire token in the Algae tanks counts for the one who turns it up', () => {
  const dive = burning({ next: { kind: 'algae-tanks', token: { searches: 1, symbol: 'fire' } } });
  expect(dive.roll('graze').moveCarefully('next').me.slimed).toBe(false);
});

test('the odds shown are one in three', () => {
  expect(burning().risks({ type: 'move-carefully', room: 5 })).toEqual({ Slimed: 1 / 3 });
});

test('the odds count a fire token that one has looked at, and tell nothing of one that is unseen', () => {
  const dive = burning({ next: { kind: 'algae-tanks', token: { searches: 1, symbol: 'fire' } } });
  const move = { type: 'move-carefully', room: 5 };
  expect(dive.risks(move)).toEqual({});
  expect(dive.arrange((world) => (world.rooms[5]!.known = 1)).risks(move)).toEqual({ Slimed: 1 / 3 });
});
