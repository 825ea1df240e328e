import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { doubleSlimed } from './rule.ts';

const wading = (spec: SceneSpec = {}) =>
  scene({
    rules: [doubleSlimed],
    crew: [{ slimed: true, items: ['clean-suit'] }],
    next: { slime: true },
    ...spec,
  }).moveCarefully('next');

test('being slimed a second time gives a hazard token, and a first time does not', () => {
  expect(wading().markers()).toEqual(['Hazard token']);
  const clean = wading({ crew: [{}] });
  expect([clean.me.slimed, clean.markers(), clean.fired(doubleSlimed)]).toEqual([true, [], 0]);
});

test('without the rule a second sliming does nothing, and passing rolls nothing', () => {
  const dive = wading({ rules: [] }).roll('hit').pass();
  expect([dive.me.wounds, dive.unrolled]).toEqual([0, ['hit']]);
});

test.each([
  ['miss', 0],
  ['graze', 0],
  ['hit', 1],
  ['double', 1],
])('passing with the token on %s is %i wounds', (face, wounds) => {
  expect(wading().roll(face).pass().me.wounds).toBe(wounds);
});

test("an adult's Hit slimes again too, and a third sliming adds nothing", () => {
  const dive = scene({
    rules: [doubleSlimed],
    crew: [{ slimed: true }],
    here: { intruders: ['adult', 'adult'] },
    rolls: ['hit', 'hit'],
  });
  expect(dive.tide().markers()).toEqual(['Hazard token']);
});

test('losing the slime removes the token', () => {
  const dive = wading().use('clean-suit').roll('hit').pass();
  expect([dive.markers(), dive.me.wounds]).toEqual([[], 0]);
});

test.each(['emergency-room', 'laboratory'] as const)('the %s has a shower for 2 cards, with no scan', (kind) => {
  const spec = { here: { kind }, crew: [{ slimed: true, hand: ['rest', 'rest', 'contamination'] }] };
  const dive = scene({ ...spec, rules: [doubleSlimed] }).act('shower');
  expect([dive.me.slimed, dive.me.hand]).toEqual([false, ['contamination']]);
  expect(scene(spec).can({ type: 'shower' })).toBe(false);
});

test('the shower costs 3 under water, and is shut by a malfunction', () => {
  const spec = { rules: [doubleSlimed], crew: [{ slimed: true }] };
  expect(scene({ ...spec, here: { kind: 'laboratory' }, world: { floods: 3 } }).preview({ type: 'shower' }).cost).toBe(
    3,
  );
  expect(scene({ ...spec, here: { kind: 'laboratory', malfunction: true } }).whyNot('shower')).toMatch(/malfunction/);
});

test('the wounds are an option', () => {
  expect(
    wading({ options: { 'double-slimed': { wounds: 3 } } })
      .roll('hit')
      .pass().me.wounds,
  ).toBe(3);
});

test('passing with a hazard token shows its odds', () => {
  const dive = scene({ rules: [doubleSlimed], crew: [{ slimed: true }], next: { slime: true } });
  expect(dive.risks({ type: 'pass' })).toEqual({});
  expect(dive.moveCarefully('next').risks({ type: 'pass' })).toEqual({ '1 wound from the hazard token': 1 / 3 });
});
