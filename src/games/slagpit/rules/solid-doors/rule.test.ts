import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { scene } from '../../scene.ts';
import { solidDoors } from './rule.ts';

const [teamDoors] = await rulesNamed('team-doors');

const before = (door: string, me: object, rules = [solidDoors, teamDoors].filter(Boolean)) =>
  scene({ map: ['. . . .'], edges: { 'A1 east': door }, fighters: [{ at: 'A1', ...me }, { at: 'D1' }], rules });

test.runIf(hasRules('team-doors'))('a solid door is used like any other of its kind', () => {
  expect(before('solid door', {}).squares('move')).toEqual(['B1', 'C1']);
  expect(before('solid door west', {}).squares('move')).toEqual([]);
  expect(
    before('solid red door', { gear: ['red-key'] })
      .move('B1', 'use-key')
      .at(),
  ).toBe('B1');
});

test('a ghost step cannot go the wrong way through it, unless the rule is off', () => {
  expect(before('solid door west', { gear: ['ghost-step'] }).squares('ghost-step')).toEqual([]);
  expect(before('solid door west', { gear: ['ghost-step'] }, []).squares('ghost-step')).toEqual(['B1']);
});

test('it stops a bore round and a seeker, which an ordinary door does not', () => {
  const bore = (door: string) =>
    before(door, { gear: ['bore-round'] })
      .choose({ type: 'load' })
      .squares('fire');
  const seek = (door: string) => before(door, { weapons: ['seeker-crucible'] }).squares('fire');
  expect([bore('solid door'), seek('solid door')]).toEqual([[], []]);
  expect([bore('door'), seek('door')]).toEqual([['D1'], ['B1', 'C1', 'D1']]);
});

test('it does not fire for a fighter who just walks through', () => {
  expect(before('solid door', {}).move('B1').fired(solidDoors)).toBe(0);
});
