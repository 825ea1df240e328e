import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { windows } from './rule.ts';

const room: SceneSpec = {
  map: ['. . . .'],
  edges: { 'B1 east': 'window' },
  fighters: [{ at: 'A1' }, { at: 'C1' }],
  rules: [windows],
};

function healthDiceOf(spec: SceneSpec, target: string): number {
  const { events } = scene({ ...spec, rolls: [6, 6] }).fire(target);
  return events.find(({ data }) => data.label?.startsWith('health')).data.faces.length;
}

test('a window stops movement, but not a shot', () => {
  const bout = scene(room);
  expect([bout.squares('move'), bout.squares('fire'), bout.fired(windows)]).toEqual([['B1'], ['C1'], 1]);
});

test('with the rule off it is a wall', () => {
  expect(scene({ ...room, rules: [] }).squares('fire')).toEqual([]);
});

test('it is cover only on an edge of the target’s square, and only against a shot that crosses it', () => {
  expect(healthDiceOf(room, 'C1')).toBe(3);
  expect(healthDiceOf({ ...room, fighters: [{ at: 'B1' }, { at: 'D1' }] }, 'D1')).toBe(2);
  expect(healthDiceOf({ ...room, fighters: [{ at: 'D1' }, { at: 'C1' }] }, 'C1')).toBe(2);
});

test('a shot through a corner has to cross the window only if there is no clear way round', () => {
  const corner = { ...room, map: ['. .', '. .'], fighters: [{ at: 'A1' }, { at: 'B2' }] };
  expect(healthDiceOf({ ...corner, edges: { 'B2 west': 'window' } }, 'B2')).toBe(2);
  expect(healthDiceOf({ ...corner, edges: { 'B2 west': 'window', 'B1 west': 'window' } }, 'B2')).toBe(3);
});

test('blasts and pushes stop at it', () => {
  const bout = scene({
    ...room,
    map: ['. . . . .'],
    fighters: [{ at: 'E1', weapons: ['rebar-launcher'] }, { at: 'B1' }],
    rolls: [6, 6],
  });
  expect(bout.fire('C1').events.filter(({ type }) => type === 'struck')).toEqual([]);
  expect(scene({ ...room, fighters: [{ at: 'A1' }, { at: 'B1' }] }).can({ type: 'shove' })).toBe(false);
});

test('a ghost step passes it, as it would any wall', () => {
  expect(scene({ ...room, fighters: [{ at: 'B1', gear: ['ghost-step'] }, {}] }).squares('ghost-step')).toEqual(['C1']);
});
