import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { turretRepair } from './rule.ts';

const wrecked = (spec: SceneSpec = {}) =>
  scene({
    rules: [turretRepair],
    here: { turret: 'red' },
    crew: [{ hand: ['rest', 'rest', 'rest', 'repair', 'remote-arm'], items: ['rivet-gun', 'tool-kit', 'duct-tape'] }],
    rolls: ['hit'],
    ...spec,
  }).act('shoot');

test('a destroyed turret stays on its side, and without the rule is gone', () => {
  expect([wrecked().room('here').turret, wrecked().markers()]).toEqual([null, ['Destroyed turret']]);
  expect(wrecked({ rules: [] }).can({ job: 'turret' })).toBe(false);
});

test.each([
  ['play-card', { card: 'repair' }],
  ['play-card', { card: 'remote-arm' }],
  ['use-item', { item: 'tool-kit' }],
  ['use-item', { item: 'duct-tape' }],
])('%s %j restores it, to the status that the repairer chooses', (type, tool) => {
  const dive = wrecked().act(type, { ...tool, job: 'turret' });
  expect(dive.decision.default).toEqual({ type: 'restore-as', status: 'red' });
  dive.choose({ type: 'restore-as', status: 'yellow' });
  expect([dive.room('here').turret, dive.markers()]).toEqual([{ status: 'yellow', damage: 0 }, []]);
});

test('one repair mends the turret or the malfunction, not both', () => {
  const spec: SceneSpec = { here: { turret: 'red', malfunction: true } };
  expect(
    wrecked(spec).act('play-card', { job: 'turret' }).choose({ type: 'restore-as' }).room('here').malfunction,
  ).toBe(true);
  expect(wrecked(spec).act('play-card', { job: 'malfunction' }).room('here').turret).toBeNull();
});

test('a turret that intruders destroy stays too', () => {
  const dive = scene({ rules: [turretRepair], far: { turret: 'green', intruders: ['adult'] } });
  expect(dive.tide().markers()).toEqual(['Destroyed turret']);
});
