import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { turretMelee } from './rule.ts';

const beside = (spec: SceneSpec = {}) =>
  scene({
    rules: [turretMelee],
    here: { turret: 'green' },
    crew: [{ items: ['rivet-gun', 'grenade', 'molotov', 'tool-kit'] }],
    ...spec,
  });
const sturdy = () => beside({ options: { 'turret-melee': { damageToDestroy: 2 } } });

test.each(['hit', 'double'])('%s destroys it', (face) => {
  expect(beside().roll(face).act('melee').room('here').turret).toBeNull();
});

test.each(['miss', 'graze'])('%s is a miss that costs nothing, and no discard can help it', (face) => {
  const dive = beside().roll(face).act('melee');
  expect([dive.room('here').turret?.damage, dive.decision.kind, dive.me.wounds]).toEqual([0, 'turn', 0]);
  expect(dive.me.deck.discards).not.toContain('contamination');
});

test('without the rule a turret can be shot but not struck', () => {
  expect([beside({ rules: [] }).can({ type: 'melee' }), beside({ rules: [] }).can({ type: 'shoot' })]).toEqual([
    false,
    true,
  ]);
});

test('when it takes 2, a Double in melee is still 1 damage, and any damage from crew adds up', () => {
  const dive = sturdy().roll('double').act('melee');
  expect(dive.room('here').turret?.damage).toBe(1);
  expect(dive.roll('hit').act('shoot').room('here').turret).toBeNull();
  expect(sturdy().use('molotov', 'here').room('here').turret?.damage).toBe(1);
  expect(sturdy().use('grenade', 'here').room('here').turret).toBeNull();
});

test('the damage stays from round to round, until it is repaired', () => {
  const dive = sturdy().roll('hit').act('melee').tide();
  expect(dive.room('here').turret?.damage).toBe(1);
  expect(dive.use('tool-kit').room('here').turret?.damage).toBe(0);
});
