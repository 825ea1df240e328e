import { expect, test } from 'vitest';
import { scene } from '../../scene.ts';
import { pairedTeleporters } from './rule.ts';

const standingOn = (at: string, rules = [pairedTeleporters], map = ['Ta Tb Ta Tb Ta T T']) =>
  scene({ map, fighters: [{ at }, {}], rules });

test('each letter is a network of its own, and so are the plain teleporters', () => {
  expect(['A1', 'B1', 'F1'].map((at) => standingOn(at).squares('teleport'))).toEqual([['C1', 'E1'], ['D1'], ['G1']]);
});

test('with the rule off, all are one network', () => {
  expect(standingOn('A1', []).squares('teleport')).toEqual(['B1', 'C1', 'D1', 'E1', 'F1', 'G1']);
});

test('it fires only where it takes a destination away', () => {
  expect(standingOn('A1').fired(pairedTeleporters)).toBe(1);
  expect(standingOn('A1', [pairedTeleporters], ['Ta . Ta']).fired(pairedTeleporters)).toBe(0);
});
