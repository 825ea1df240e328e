import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { botChoice } from '../../testing.ts';
import { carefulDrop, freeLetter } from './rule.ts';

const dropping = (spec: SceneSpec = {}) =>
  scene({ rules: [carefulDrop], crew: [{ items: ['rivet-gun', 'grenade'] }], ...spec });

test('for 1 card and the action, a weapon is put down with its ammo under a marker', () => {
  const dive = dropping().act('put-down', { slot: 0 });
  expect(dive.view(0).world.rooms[dive.id('here')]!.floor).toMatchObject([{ id: 'rivet-gun', ammo: 4, marker: 'A' }]);
  expect([dive.me.hand.length, dive.world.turn]).toEqual([4, 2]);
  expect(dive.act('pick-up').me.items.at(-1)).toMatchObject({ id: 'rivet-gun', ammo: 4 });
});

test('a light item stays too, under the next letter, and can be picked up again', () => {
  const dive = dropping().act('put-down', { slot: 0 }).act('put-down', { slot: 0 });
  expect(dive.room('here').floor.map(({ marker }) => marker)).toEqual(['A', 'B']);
  expect(dive.act('gather').items()).toEqual(['grenade']);
});

test('without the rule nothing can be put down', () => {
  expect(dropping({ rules: [] }).can({ type: 'put-down' })).toBe(false);
});

test('when it is free it takes no card and no action, and the item cannot be picked up in that turn', () => {
  const dive = dropping({ options: { 'careful-drop': { cost: 'free' } } }).act('put-down', { slot: 1 });
  expect([dive.me.hand.length, dive.world.turn, dive.can({ type: 'gather' })]).toEqual([5, 1, false]);
});

test('a light item is known to those in the room, and to others once they come in', () => {
  const dive = dropping({ crew: [{ items: ['grenade'] }, {}, { at: 'next' }] }).act('put-down');
  const seen = (seat: number) => dive.view(seat).world.rooms[dive.id('here')]!.floor[0]!.id;
  expect([0, 1, 2].map(seen)).toEqual(['grenade', 'grenade', undefined]);
  expect(dive.log(2).join()).not.toMatch(/grenade/);
  dive.pass().move('here');
  expect(seen(2)).toBe('grenade');
});

test('letters are used again once free, and never run out', () => {
  expect(freeLetter(['A', 'C'])).toBe('B');
  expect(freeLetter([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'])).toBe('A2');
});

test('a bot leaves its loaded weapon for those behind it, and then boards', () => {
  const crew = [{ at: 'moon-pool' as const }, { at: 'surgery' as const }];
  const dive = scene({ rules: [carefulDrop], crew, winchFree: true, world: { objectives: ['survey'] } });
  expect(botChoice(dive)).toEqual({ type: 'put-down', slot: 0 });
  expect(botChoice(dive.act('put-down', { slot: 0 }).pass())).toEqual({ type: 'room-action' });
});
