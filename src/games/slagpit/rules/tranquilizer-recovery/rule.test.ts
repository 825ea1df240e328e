import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { scene } from '../../scene.ts';
import { tranquilizerRecovery, recoveries } from './rule.ts';

const [bloodCounters] = await rulesNamed('blood-counters');

const darted = (me: object, rules = [tranquilizerRecovery]) =>
  scene({
    map: ['. .'],
    fighters: [{ at: 'A1', slowed: 2, gear: ['medkit'], ...me }, {}],
    loot: { A1: ['blood'] },
    rules,
  });

test('healing may be split between health and speed, and none of it is wasted by choice', () => {
  const splits = (...args: [number, number, number]) =>
    recoveries(...args).map(({ health, speed }) => `${health}+${speed}`);
  expect([splits(2, 3, 2), splits(2, 1, 1), splits(2, 0, 1), splits(2, 0, 0)]).toEqual([
    ['2+0', '1+1', '0+2'],
    ['1+1'],
    ['0+1'],
    [],
  ]);
  expect(darted({ health: 2 }).choose({ type: 'heal', health: 1, speed: 1 }).me).toMatchObject({
    health: 3,
    slowed: 1,
  });
});

test('with the rule off, lost speed stays lost', () => {
  expect(darted({}, []).can({ type: 'heal' })).toBe(false);
});

test.runIf(hasRules('blood-counters'))('lost speed counts as being hurt for blood counters', () => {
  expect(darted({}, [tranquilizerRecovery, bloodCounters]).choose({ type: 'take-blood' }).me.slowed).toBe(1);
  expect(darted({}, [bloodCounters]).can({ type: 'take-blood' })).toBe(false);
});

test('it does not fire for a fighter who has lost no speed', () => {
  expect(darted({ slowed: 0, health: 1 }).choose({ type: 'heal' }).fired(tranquilizerRecovery)).toBe(0);
});
