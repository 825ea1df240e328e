import { expect, test } from 'vitest';
import { scene } from '../../scene.ts';
import { targeting, reachOf } from './rule.ts';

const at = (target: string, weapons: string[] = [], rules = [targeting]) =>
  scene({
    map: [Array(15).fill('.').join(' ')],
    fighters: [{ at: 'A1', build: { accuracy: 1 }, weapons }, { at: target }],
    rules,
  });

test('each accuracy die reaches 6 squares', () => {
  expect([1, 2, 3].map(reachOf)).toEqual([6, 12, 18]);
  expect([at('G1').squares('fire'), at('G1').fired(targeting)]).toEqual([['G1'], 0]);
  expect([at('H1').squares('fire'), at('H1').fired(targeting)]).toEqual([[], 1]);
});

test('a weapon’s own rule comes first', () => {
  const reaches = (target: string, weapon: string) => at(target, [weapon]).can({ type: 'fire', slot: 1 });
  expect([reaches('M1', 'arc-repeater'), reaches('N1', 'arc-repeater'), reaches('O1', 'survey-rail')]).toEqual([
    true,
    false,
    true,
  ]);
});

test('a blast cannot be aimed beyond reach either', () => {
  expect(at('O1', ['rebar-launcher']).squares('fire').at(-1)).toBe('G1');
});

test('with the rule off the shot is legal, spends its heat and ammo, and falls short', () => {
  const bout = at('H1', ['forge-cannon'], []).roll(6).fire('H1');
  expect([bout.world.turn.heat, bout.me.weapons[1].ammo, bout.fighter(1).health]).toEqual([0, 3, 4]);
});
