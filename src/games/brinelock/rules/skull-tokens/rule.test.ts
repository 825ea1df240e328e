import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { skullsOf, skullTokens } from './rule.ts';

const skulls = (dive: ReturnType<typeof scene>) => dive.game.seats.map((seat) => skullsOf(dive.game, seat));
const hunting = (spec: SceneSpec) =>
  scene({ rules: [skullTokens], crew: [{ items: ['rivet-gun', 'depth-charge'] }, {}], ...spec });

test.each([
  ['larva', 0],
  ['adult', 1],
  ['breeder', 2],
  ['queen', 2],
] as const)('killing the %s earns %i', (kind, earned) => {
  const dive = hunting({ here: { intruders: [kind] } }).arrange((world) => (world.intruders[0]!.damage = 7));
  expect([skulls(dive.roll('hit').act('shoot')), dive.fired(skullTokens)]).toEqual([[earned, 0], Math.sign(earned)]);
});

test('a blast earns its thrower the skulls of all that it kills', () => {
  const dive = hunting({ next: { intruders: ['adult', 'breeder'] } }).use('depth-charge', 'next');
  expect([skulls(dive), dive.markers()]).toEqual([[3, 0], ['3 skulls']]);
});

test('a kill by a turret and fire goes to nobody', () => {
  const dive = hunting({ far: { intruders: ['adult'], turret: 'yellow', fire: true } }).tide();
  expect([dive.intruders, skulls(dive)]).toEqual([[], [0, 0]]);
});

test('the skulls of the dead still count for the crew, and 24 is no cap', () => {
  const dive = hunting({
    crew: [{ wounds: 7, items: ['grenade'] }, { at: 'far' }],
    here: { intruders: ['adult'] },
    arrange: (game) => (game.rule(skullTokens).state.skulls = [24, 1]),
  }).use('grenade', 'here');
  expect([dive.me.state, skullsOf(dive.game)]).toEqual(['dead', 26]);
});

test('without the rule there is no tally', () => {
  expect(
    hunting({ rules: [], here: { intruders: ['adult'] } })
      .roll('double')
      .act('shoot')
      .markers(),
  ).toEqual([]);
});

test('what a kill earns is an option', () => {
  const dive = hunting({
    options: { 'skull-tokens': { larva: 1, adult: 3 } },
    next: { intruders: ['larva', 'adult'] },
  });
  expect(skulls(dive.use('depth-charge', 'next'))).toEqual([4, 0]);
});
