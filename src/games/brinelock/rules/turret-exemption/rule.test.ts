import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { botChoice } from '../../testing.ts';
import { turretExemption } from './rule.ts';

const setRed = (spec: SceneSpec = {}) =>
  scene({
    rules: [turretExemption],
    mode: 'semi-co-op',
    crew: [{}, {}],
    here: { kind: 'radio-room' },
    next: { turret: 'green' },
    ...spec,
  }).act('set-turret', { status: 'red' });
const exempt = () => setRed().choose({ type: 'exempt' });
const wounds = (dive: ReturnType<typeof scene>) => dive.world.crew.map((crew) => crew.wounds);

test('the turret spares the one who exempted themselves, on entry and in the fire phase, and a marker shows it', () => {
  const dive = exempt().moveCarefully('next').moveCarefully('next').tide();
  expect([wounds(dive), dive.markers()]).toEqual([[0, 2], ['The turret spares Ada']]);
});

test('the exemption may be declined, and is not offered without the rule', () => {
  expect(wounds(setRed().choose({ type: 'no-exemption' }).pass().moveCarefully('next'))).toEqual([1, 0]);
  expect(setRed({ rules: [] }).decision.kind).toBe('turn');
});

test('it ends when the turret is next set, even to red', () => {
  expect(exempt().act('set-turret', { status: 'yellow' }).markers()).toEqual([]);
  expect(exempt().act('set-turret', { status: 'red' }).choose({ type: 'exempt' }).markers()).toEqual([
    'The turret spares Bo',
  ]);
});

test('it ends when the turret is destroyed', () => {
  expect(exempt().moveCarefully('next').pass().roll('hit').act('shoot').markers()).toEqual([]);
});

test('it is only for semi co-op', () => {
  expect(() => setRed({ mode: 'co-op' })).toThrow(/only for semi-co-op/);
});

test.each([
  ['first-out', 'red'],
  ['a-witness', 'yellow'],
])('a bot with “%s” sets a red turret to %s', (objective, status) => {
  const spec: SceneSpec = { here: { kind: 'radio-room' }, next: { turret: 'red' }, crew: [{ objective }, {}] };
  const dive = scene({ rules: [turretExemption], mode: 'semi-co-op', ...spec });
  expect(botChoice(dive)).toMatchObject({ type: 'set-turret', status });
});
