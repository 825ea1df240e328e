import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { itemOf } from '../../base/words.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { tapedExplosives } from './rule.ts';

const [boobyTraps] = await rulesNamed('booby-traps');

const holding = (items: string[], spec: SceneSpec = {}) =>
  scene({ rules: [tapedExplosives], crew: [{ items }], next: { intruders: ['queen'] }, ...spec });

test('taping costs 1 card and the tape, and two taped grenades deal 5', () => {
  const dive = holding(['grenade', 'duct-tape', 'grenade']).act('tape');
  expect([dive.items(), dive.me.hand.length]).toEqual([['taped-grenades'], 4]);
  dive.use('taped-grenades', 'next');
  expect([dive.intruders[0]!.damage, dive.room('next').fire, dive.items()]).toEqual([5, false, []]);
});

test('two taped molotovs deal 3 and start a fire, to crew as to intruders', () => {
  const dive = holding(['molotov', 'molotov', 'duct-tape'], { here: { intruders: ['queen'] }, next: {} });
  dive.act('tape').use('taped-molotovs', 'here');
  expect([dive.intruders[0]!.damage, dive.me.wounds, dive.room('here').fire]).toEqual([3, 3, true]);
});

test.each([
  [['grenade', 'molotov', 'duct-tape']],
  [['grenade', 'grenade']],
  [['taped-grenades', 'taped-grenades', 'grenade', 'duct-tape']],
])('%j cannot be taped', (items) => {
  expect(holding(items).can({ type: 'tape' })).toBe(false);
});

test('without the rule there is no taping', () => {
  expect(holding(['grenade', 'grenade', 'duct-tape'], { rules: [] }).can({ type: 'tape' })).toBe(false);
});

test.runIf(hasRules('booby-traps'))('a bundle is no part of a recipe', () => {
  const spec: SceneSpec = { rules: [tapedExplosives, boobyTraps], here: { kind: 'crafting-room' } };
  const dive = holding(['taped-grenades', 'tool-kit', 'spare-parts'], spec);
  expect([dive.can({ type: 'room-action' }), dive.can({ type: 'craft-trap' })]).toEqual([false, false]);
});

test('the cost, the extra damage and the bulk are options', () => {
  const options = { 'taped-explosives': { cost: 2, bonus: 2, bulk: 3 } };
  const dive = holding(['grenade', 'duct-tape', 'grenade'], { options }).act('tape');
  expect([dive.me.hand.length, itemOf(dive.game, 'taped-grenades').bulk]).toEqual([3, 3]);
  expect(dive.use('taped-grenades', 'next').intruders[0]!.damage).toBe(6);
});
