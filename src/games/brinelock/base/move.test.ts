import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../scene.ts';

test.each<[SceneSpec, number]>([
  [{}, 1],
  [{ next: { noise: 2 } }, 3],
  [{ next: { noise: 2 }, crew: [{ slimed: true }] }, 4],
  [{ next: { slime: true } }, 2],
])('with %j a noise roll of up to %i draws an intruder, as the odds say', (spec, most) => {
  const noise = spec.next?.noise ?? 0;
  expect(scene(spec).risks({ type: 'move', room: 5 })['An intruder appears']).toBeCloseTo(most / 6);
  for (const face of [1, 2, 3, 4, 5, 6]) {
    const dive = scene(spec).roll(face).move('next');
    expect([dive.intruders.length, dive.room('next').noise]).toEqual(face <= most ? [1, 0] : [0, noise + 1]);
  }
});

test('there is no noise roll in a room with another figure, and a careful move places a token instead', () => {
  expect(scene({ crew: [{}, { at: 'next' }], rolls: [1] }).move('next').unrolled).toEqual([1]);
  expect(scene({ next: { intruders: ['adult'] }, rolls: [1] }).move('next').unrolled).toEqual([1]);
  const dive = scene({ rolls: [1] }).moveCarefully('next');
  expect([dive.unrolled, dive.room('next').noise, dive.me.hand.length]).toEqual([[1], 1, 3]);
});

test('a draw from an empty brood deck does nothing', () => {
  expect(scene({ brood: {}, rolls: [1] }).move('next').intruders).toEqual([]);
});

test.each([
  [1, 'malfunction', { malfunction: true }],
  [1, 'fire', { fire: true }],
  [2, 'slime', { slime: true }],
  [2, 'noise', { noise: 2 }],
  [3, 'turret', { turret: { damage: 0 } }],
] as const)('a token of %i with %s is resolved on entering', (searches, symbol, room) => {
  const dive = scene({ next: { token: { searches, symbol } } }).moveCarefully('next');
  expect([dive.room('next'), dive.me.slimed]).toMatchObject([{ ...room, searches, token: null }, symbol === 'slime']);
});

test('a flooded room costs a card more to enter, and its fire token does nothing', () => {
  const dive = scene({ world: { floods: 3 }, next: { token: { searches: 1, symbol: 'fire' } } }).moveCarefully('next');
  expect([dive.me.hand.length, dive.room('next').fire]).toEqual([2, false]);
});

test('each intruder attacks one who leaves, who does not arrive if it kills them', () => {
  const spec: SceneSpec = { here: { intruders: ['adult', 'adult'] }, rolls: ['double', 'double'] };
  expect(scene(spec).moveCarefully('next').me).toMatchObject({ wounds: 4, room: 5 });
  expect(scene({ ...spec, crew: [{ wounds: 6 }] }).moveCarefully('next').me).toMatchObject({ state: 'dead', room: 4 });
  expect(scene({ ...spec, crew: [{ hand: ['slip-past'] }], rolls: [6] }).act('play-card', { room: 5 }).me.wounds).toBe(
    0,
  );
});

test('a turret wounds one who enters only when it is red', () => {
  const wounds = (['green', 'yellow', 'red'] as const).map(
    (turret) => scene({ next: { turret } }).moveCarefully('next').me.wounds,
  );
  expect(wounds).toEqual([0, 0, 1]);
});

test('a drone shows rooms and tokens to its owner alone, for whom a careful move there is then cheaper', () => {
  const token = { searches: 2, symbol: 'slime' } as const;
  const dive = scene({ crew: [{ items: ['drone'] }, {}], next: { token } })
    .act('use-item', { via: 5, room: 6 })
    .pass();
  expect([0, 1].map((seat) => dive.view(seat).world.rooms[5]!.token)).toEqual([token, undefined]);
  expect([dive.log(1).join(), dive.items()]).toEqual([expect.not.stringMatching(/Stores/), ['drone']]);
  expect(dive.preview({ type: 'move-carefully', room: 5 })).toMatchObject({
    cost: 1,
    risks: [{ label: 'Slimed', chance: 1 }],
  });
});
