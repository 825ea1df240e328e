import { expect, test } from 'vitest';
import { scene } from '../../scene.ts';
import { flagRecovery } from './rule.ts';

/** The red flag lies on C1. */
const dropped = (rules = [flagRecovery], fighters: object[] = [{ at: 'B1' }, {}]) =>
  scene({ mode: 'capture-the-flag', map: ['Fr . . . Fb'], fighters, rules }).arrange(
    (world) => (world.flags[0].square = 2),
  );

test('a team’s own flag goes home as soon as it is picked up', () => {
  const bout = dropped().move('C1');
  expect(bout.world.flags[0]).toMatchObject({ carrier: null, square: bout.square('A1') });
});

test('with the rule off it has to be carried', () => {
  expect(dropped([]).move('C1').world.flags[0].carrier).toBe(0);
});

test('the other team’s flag is taken as ever', () => {
  const bout = dropped([flagRecovery], [{ at: 'D1' }, {}]).move('E1');
  expect([bout.world.flags[1].carrier, bout.fired(flagRecovery)]).toEqual([0, 0]);
});

test('a team-mate who is waiting on the base captures at once', () => {
  expect(dropped([flagRecovery], [{ at: 'B1' }, {}, { at: 'A1', flags: [1] }]).move('C1').world.scores).toEqual([1, 0]);
});
