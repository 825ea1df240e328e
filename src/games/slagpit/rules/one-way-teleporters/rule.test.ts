import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { oneWayTeleporters } from './rule.ts';

const standingOn = (at: string, spec: Partial<SceneSpec> = {}) =>
  scene({ mode: 'teams', map: ['I1 I2b O1 O2 T T I2r'], fighters: [{ at }, {}], rules: [oneWayTeleporters], ...spec });

test('an entrance sends to the exit with its number, for 1 point', () => {
  const bout = standingOn('A1');
  expect(bout.squares('teleport')).toEqual(['C1']);
  expect([bout.move('C1', 'teleport').at(), bout.world.turn.points]).toEqual(['C1', 5]);
});

test('an exit sends nowhere, and plain teleporters keep to themselves', () => {
  expect([standingOn('C1').squares('teleport'), standingOn('E1').squares('teleport')]).toEqual([[], ['F1']]);
  expect(standingOn('E1').fired(oneWayTeleporters)).toBe(0);
});

test('a coloured entrance takes only its team, and everyone in a free-for-all', () => {
  expect([standingOn('B1').squares('teleport'), standingOn('G1').squares('teleport')]).toEqual([[], ['D1']]);
  expect(standingOn('B1', { mode: 'free-for-all' }).squares('teleport')).toEqual(['D1']);
});

test('an exit that someone stands on is closed', () => {
  expect(standingOn('A1', { fighters: [{ at: 'A1' }, { at: 'C1' }] }).whyNot('teleport')).toMatch(/standing/);
});

test('with the rule off, both ends are floor', () => {
  expect(standingOn('A1', { rules: [] }).squares('teleport')).toEqual([]);
});
