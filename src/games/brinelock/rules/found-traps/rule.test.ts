import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { boobyTraps } from '../booby-traps/rule.ts';
import { trapsOf } from '../booby-traps/traps.ts';
import { foundTraps } from './rule.ts';

const finding = (spec: SceneSpec = {}) =>
  scene({ rules: [foundTraps], next: { token: { searches: 4, symbol: 'none' } }, ...spec });

test.each([
  ['miss', 0],
  ['graze', 0],
  ['hit', 1],
  ['double', 1],
])('on %s there are %i traps, face up', (face, count) => {
  const markers = finding().roll(face).moveCarefully('next').markers();
  expect(markers).toEqual(Array(count).fill(expect.stringMatching(/^Grey trap: (green|yellow|red)$/)));
});

test.each<[string, SceneSpec]>([
  ['without the rule', { rules: [boobyTraps] }],
  ['for another search value', { next: { token: { searches: 3, symbol: 'malfunction' } } }],
  ['with no set in the supply', { crew: [{ items: ['grey-trap', 'silver-trap', 'black-trap'] }] }],
])('there is no roll %s', (_name, spec) => {
  const dive = finding(spec).roll('hit').moveCarefully('next');
  expect([dive.markers(), dive.unrolled, dive.fired(foundTraps)]).toEqual([[], ['hit'], 0]);
});

test('it can be of any status', () => {
  const statuses = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((key) => {
    const dive = finding({ arrange: (game) => game.reseed([key, 2, 3, 4]) });
    return trapsOf(dive.roll('hit').moveCarefully('next').game).state.traps[0]!.status;
  });
  expect(new Set(statuses)).toEqual(new Set(['green', 'yellow', 'red']));
});

test('its finder meets it as they enter: a red one spares nobody, and it can be disarmed and kept', () => {
  const found = () => {
    const dive = finding({ crew: [{ items: ['tool-kit'] }] })
      .roll('hit')
      .moveCarefully('next');
    return dive.arrange((_world, game) => (trapsOf(game).state.traps[0]!.status = 'red'));
  };
  expect(found().roll('hit', 'double').choose({ type: 'walk-in' }).me.wounds).toBe(3);
  expect(found().roll('graze').act('disarm').choose({ type: 'keep-trap' }).items()).toEqual(['grey-trap']);
});

test('the search value is an option', () => {
  const options = { 'found-traps': { searches: 2 } };
  const trapsAt = (searches: number) =>
    finding({ options, next: { token: { searches, symbol: 'none' } } })
      .roll('hit')
      .moveCarefully('next')
      .markers().length;
  expect([2, 4].map(trapsAt)).toEqual([1, 0]);
});
