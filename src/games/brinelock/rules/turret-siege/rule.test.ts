import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { turretSiege } from './rule.ts';

const besieged = (spec: SceneSpec) =>
  scene({ rules: [turretSiege], far: { turret: 'green', intruders: ['adult', 'adult'] }, ...spec }).tide();

test.each([
  ['miss', true],
  ['graze', true],
  ['hit', false],
  ['double', false],
] as const)('on %s the turret stands: %s', (face, stands) => {
  const dive = besieged({ rolls: [face, 'hit'] });
  expect([dive.room('far').turret, dive.unrolled]).toEqual([stands ? { status: 'green', damage: 0 } : null, ['hit']]);
});

test('without the rule it falls with no roll', () => {
  const dive = besieged({ rules: [], rolls: ['miss'] });
  expect([dive.room('far').turret, dive.unrolled]).toEqual([null, ['miss']]);
});

test('per intruder, each rolls until one hits', () => {
  const options = { 'turret-siege': { rolls: 'per-intruder' } };
  expect(besieged({ options, rolls: ['miss', 'hit'] }).room('far').turret).toBeNull();
  expect(besieged({ options, rolls: ['miss', 'graze', 'hit'] }).room('far').turret).not.toBeNull();
});

test('an intruder that the turret has just killed lays no siege', () => {
  const dive = besieged({ far: { turret: 'yellow', intruders: ['larva'] }, rolls: ['hit'] });
  expect([dive.room('far').turret?.status, dive.fired(turretSiege)]).toEqual(['yellow', 0]);
});
