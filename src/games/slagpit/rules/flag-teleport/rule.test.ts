import { expect, test } from 'vitest';
import { scene } from '../../scene.ts';
import { flagTeleport } from './rule.ts';

const carrying = (rules = [flagTeleport]) =>
  scene({
    mode: 'capture-the-flag',
    map: ['Fr T . T Fb'],
    fighters: [{ at: 'D1', flags: [1], gear: ['blink'] }, {}],
    rules,
  });

test('a blink leaves the flag on the square left, and its preview says so', () => {
  const bout = carrying();
  expect(bout.preview({ type: 'blink' }).notes).toEqual(['You leave the flag behind.']);
  expect(bout.move('A1', 'blink').world.flags[1]).toMatchObject({ carrier: null, square: bout.square('D1') });
  expect([bout.world.scores, bout.fired(flagTeleport)]).toEqual([[0, 0], 1]);
});

test('a teleporter on the map takes it along', () => {
  const bout = carrying().move('B1', 'teleport');
  expect([bout.world.flags[1].carrier, bout.fired(flagTeleport)]).toEqual([0, 0]);
});

test('with the rule off, a fighter can blink home for a capture', () => {
  expect(carrying([]).move('A1', 'blink').world.scores).toEqual([1, 0]);
});
