import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { readOptions } from '../../../../kernel/index.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { flagScoring, fragPoints } from './rule.ts';

const [cliffs, flagRecovery] = await rulesNamed('cliffs', 'flag-recovery');

const pitch = (fighters: object[], spec: Partial<SceneSpec> = {}) =>
  scene({
    mode: 'capture-the-flag',
    map: ['Fr . . . . ~~~ Fb', '. . . . . X .'],
    fighters,
    rules: [flagScoring, cliffs].filter(Boolean),
    ...spec,
  });
const fragAt = (bout: ReturnType<typeof scene>, square: string) =>
  bout.roll(6, 6, 6, 6, 1, 1).fire(square).world.scores;

test('a capture scores 5, and the first to 15 wins', () => {
  const bout = pitch([{ at: 'B1', flags: [1] }, {}], { scores: [10, 0] }).move('A1');
  expect(bout.world.scores).toEqual([15, 0]);
  expect(bout.endTurn().game.outcome.winners).toEqual([0]);
  const longer = pitch([{ at: 'B1', flags: [1] }, {}], {
    scores: [10, 0],
    options: { 'flag-scoring': { target: 16 } },
  });
  expect(longer.move('A1').endTurn().game.outcome).toBe(null);
});

test('with the rule off a capture scores 1, and frags nothing', () => {
  expect(pitch([{ at: 'B1', flags: [1] }, {}], { rules: [] }).move('A1').world.scores).toEqual([1, 0]);
  expect(fragAt(pitch([{ at: 'D1' }, { at: 'C1' }], { rules: [] }), 'C1')).toEqual([0, 0]);
});

test('a frag scores 1, or 2 on one of the eight squares round your flag', () => {
  expect(['C1', 'B2', 'A1'].map((at) => fragAt(pitch([{ at: 'D1' }, { at }]), at))).toEqual([
    [1, 0],
    [2, 0],
    [2, 0],
  ]);
});

test('their carrier is worth 3, or 5 with stacking, and loses 1 on top', () => {
  const duel = [{ at: 'D1' }, { at: 'C1', flags: [0] }];
  expect(fragAt(pitch(duel), 'C1')).toEqual([3, -1]);
  expect(fragAt(pitch(duel, { options: { 'flag-scoring': { stack: true } } }), 'C1')).toEqual([5, -1]);
});

test('someone who holds only their own flag is no carrier', () => {
  expect(fragAt(pitch([{ at: 'D1' }, { at: 'C1', flags: [1] }]), 'C1')).toEqual([1, 0]);
});

test('a team-mate costs 1, and your own carrier 3 and their own 1', () => {
  expect(fragAt(pitch([{ at: 'D1' }, {}, { at: 'C1' }]), 'C1')).toEqual([-1, 0]);
  expect(fragAt(pitch([{ at: 'D1' }, {}, { at: 'C1', flags: [1] }]), 'C1')).toEqual([-4, 0]);
});

test.runIf(hasRules('cliffs'))('a self-frag costs 2, hazards and falls included', () => {
  expect(pitch([{ at: 'E1' }, {}], { rolls: [6, 6, 6, 6, 1, 1] }).move('F1').world.scores).toEqual([-2, 0]);
  expect(pitch([{ at: 'E2', flags: [1] }, {}]).move('F2').world.scores).toEqual([-3, 0]);
});

test.runIf(hasRules('cliffs'))(
  'a carrier who is pushed into a pit loses 1, nobody scores, and the flag is not recovered',
  () => {
    expect(pitch([{ at: 'D2' }, { at: 'E2', flags: [0] }]).shove('E2').world.scores).toEqual([0, -1]);
    expect(
      fragPoints({ victim: 'nobody', carrier: true, nextToFlag: true }, { ...readOptions(flagScoring), stack: true }),
    ).toEqual({ scorer: 0, victim: -1 });
  },
);

test.runIf(hasRules('flag-recovery'))(
  'a recovery scores 2: on reaching the base, or at once with flag-recovery',
  () => {
    const dropped = (rules: SceneSpec['rules']) =>
      pitch([{ at: 'B1' }, {}], { rules })
        .arrange((world) => (world.flags[0].square = 2))
        .move('C1');
    expect(dropped([flagScoring]).world.scores).toEqual([0, 0]);
    expect(dropped([flagScoring]).move('A1').world.scores).toEqual([2, 0]);
    expect(dropped([flagScoring, flagRecovery]).world.scores).toEqual([2, 0]);
  },
);

test('a flag that goes home by itself scores nothing', () => {
  const bout = pitch([{ at: 'C1', flags: [0] }, { at: 'E1' }]).endTurn(7);
  expect([bout.world.flags[0].square, bout.world.scores]).toEqual([bout.square('A1'), [0, 0]]);
});

test('what is scored and lost are options', () => {
  const options = { 'flag-scoring': { capture: 8, fragCarrier: 6, fraggedAsCarrier: 4 } };
  expect(pitch([{ at: 'B1', flags: [1] }, {}], { options }).move('A1').world.scores).toEqual([8, 0]);
  expect(fragAt(pitch([{ at: 'D1' }, { at: 'C1', flags: [0] }], { options }), 'C1')).toEqual([6, -4]);
});
