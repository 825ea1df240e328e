import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { teamDoors } from './rule.ts';

const before = (door: string, me: object = {}, spec: Partial<SceneSpec> = {}) =>
  scene({
    mode: 'teams',
    map: ['. . .'],
    edges: { 'A1 east': door },
    fighters: [{ at: 'A1', ...me }, {}],
    rules: [teamDoors],
    ...spec,
  });

test('a door opens to its own team and to no other', () => {
  expect([before('red door').squares('move'), before('red door').fired(teamDoors)]).toEqual([['B1', 'C1'], 0]);
  expect([before('blue door').squares('move'), before('blue door').fired(teamDoors)]).toEqual([[], 1]);
});

test('with the rule off it is an ordinary door, and the deck has no key cards', () => {
  const bout = before('blue door', {}, { rules: [] });
  expect(bout.squares('move')).toEqual(['B1', 'C1']);
  expect(bout.world.deck.draw.filter((card) => card.endsWith('-key'))).toEqual([]);
});

test('the deck has key cards only for the colours on the map', () => {
  expect(before('blue door').world.deck.draw.filter((card) => card.endsWith('-key'))).toEqual(
    Array(3).fill('blue-key'),
  );
});

test('a key card is good for one passage', () => {
  const bout = before('blue door', { gear: ['blue-key'] }).move('B1', 'use-key');
  expect([bout.at(), bout.world.turn.points, bout.world.deck.discards]).toEqual(['B1', 5, ['blue-key']]);
  expect([bout.squares('move'), bout.squares('use-key')]).toEqual([['C1'], []]);
});

test('a key of another colour is no use, and none turns a one-way door round', () => {
  const twoDoors = { edges: { 'A1 east': 'blue door', 'B1 east': 'red door' } };
  expect(before('', { gear: ['red-key'] }, twoDoors).squares('use-key')).toEqual([]);
  expect(before('blue door west', { gear: ['blue-key'] }).squares('use-key')).toEqual([]);
});

test('without teams, only key cards open it', () => {
  const bout = before('red door', { gear: ['red-key'] }, { mode: 'free-for-all' });
  expect([bout.squares('move'), bout.squares('use-key')]).toEqual([[], ['B1']]);
});
