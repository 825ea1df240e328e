import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { describeRule, readOptions } from '../../../../kernel/index.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { keepDice } from '../../base/attack.ts';
import { extraDice, killExperience } from './rule.ts';
import { skullTokens } from '../skull-tokens/rule.ts';

const [smartgun] = await rulesNamed('smartgun');

function veteran(skulls: number[], spec: SceneSpec = {}) {
  return scene({
    rules: [killExperience],
    crew: skulls.map(() => ({})),
    here: { intruders: ['queen'] },
    arrange: (game) => (game.rule(skullTokens).state.skulls = skulls),
    ...spec,
  });
}

function diceRolled(dive: ReturnType<typeof scene>, type = 'shoot') {
  return 4 - dive.roll('miss', 'miss', 'miss', 'miss').act(type).unrolled.length;
}

test('the thresholds are 5 and 10, or 8 and 15 in co-op', () => {
  for (const mode of ['solo', 'semi-co-op'])
    expect([4, 5, 9, 10, 30].map((skulls) => extraDice(skulls, mode, readOptions(killExperience)))).toEqual([
      0, 1, 1, 2, 2,
    ]);
  expect([7, 8, 14, 15].map((skulls) => extraDice(skulls, 'co-op', readOptions(killExperience)))).toEqual([0, 1, 1, 2]);
});

test("in co-op the whole crew's skulls count, and in semi co-op only the attacker's", () => {
  expect(diceRolled(veteran([0, 8]))).toBe(2);
  expect(diceRolled(veteran([0, 8], { mode: 'semi-co-op' }))).toBe(1);
  expect(diceRolled(veteran([10, 0], { mode: 'semi-co-op' }))).toBe(3);
});

test('it covers melee, but not larvae or turrets, and needs the rule', () => {
  expect(diceRolled(veteran([5]), 'melee')).toBe(2);
  expect(diceRolled(veteran([5], { here: { intruders: ['larva'] } }))).toBe(1);
  expect(diceRolled(veteran([5], { here: { turret: 'green' } }))).toBe(1);
  expect(diceRolled(veteran([5], { rules: [skullTokens] }))).toBe(1);
});

test('only one die counts: the best, or the one that the attacker chooses', () => {
  expect(veteran([10]).roll('hit', 'double', 'miss').act('shoot').intruders[0]!.damage).toBe(2);
  const dive = veteran([10]).order(0, keepDice).roll('hit', 'double', 'hit').act('shoot');
  expect(dive.choices()).toHaveLength(2);
  expect(dive.choose({ type: 'keep-dice', faces: ['hit'] }).intruders[0]!.damage).toBe(1);
});

test.runIf(hasRules('smartgun'))(
  'with the smartgun four dice are rolled and two count, and each Graze needs its own discard',
  () => {
    const armed = () => veteran([10], { rules: [killExperience, smartgun], crew: [{ items: ['smartgun'] }] });
    expect(armed().roll('double', 'hit', 'double', 'hit').act('shoot').intruders[0]!.damage).toBe(4);
    const dive = armed()
      .roll('graze', 'miss', 'graze', 'graze')
      .act('shoot')
      .choose({ type: 'press' })
      .choose({ type: 'press' });
    expect([dive.intruders[0]!.damage, dive.me.hand.length, dive.decision.kind]).toEqual([2, 2, 'turn']);
  },
);

test('the odds shown count the extra die', () => {
  expect(veteran([5], { crew: [{ hand: ['rest'] }] }).risks({ type: 'shoot' }).Damage).toBeCloseTo(1 - (4 / 6) ** 2);
});

test('the thresholds are options', () => {
  const options = { 'kill-experience': { first: 1, second: 2, coOpFirst: 3, coOpSecond: 4 } };
  expect([[1], [2], [1, 1], [1, 2], [2, 2]].map((skulls) => diceRolled(veteran(skulls, { options })))).toEqual([
    2, 3, 1, 2, 3,
  ]);
});

test('its text gives the numbers of the mode in play', () => {
  const numbers = (mode: string): unknown => describeRule(killExperience, {}, mode).text.match(/\d+/g);
  expect([numbers('solo'), numbers('semi-co-op'), numbers('co-op')]).toEqual([
    ['5', '10'],
    ['5', '10'],
    ['8', '15'],
  ]);
});
