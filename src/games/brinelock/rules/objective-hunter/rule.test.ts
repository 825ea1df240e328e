import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { describeRule } from '../../../../kernel/index.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { objectiveHunter } from './rule.ts';
import { skullTokens } from '../skull-tokens/rule.ts';

const [objectiveHackAll] = await rulesNamed('objective-hack-all');

const opening = (spec: SceneSpec = {}) =>
  scene({ rules: [objectiveHunter], opening: true, world: { objectives: ['mayday', 'cull'] }, ...spec });

function leavesWith(skulls: number[], spec: SceneSpec = {}) {
  const dive = scene({
    rules: [objectiveHunter],
    crew: skulls.map(() => ({ at: 'moon-pool' })),
    winchFree: true,
    world: { objectives: ['the-hunter'], floods: 3, gauge: 3, round: 5 },
    arrange: (game) => (game.rule(skullTokens).state.skulls = skulls),
    rolls: ['hit'],
    ...spec,
  });
  return dive.act('room-action').tide().game.outcome!.winners.length > 0;
}

test('before the first round, one objective may be swapped for it, or none', () => {
  expect(opening().choose({ type: 'swap-objective', objective: 'cull' }).world.objectives).toEqual([
    'mayday',
    'the-hunter',
  ]);
  expect(opening().choose({ type: 'keep-objectives' }).world.objectives).toEqual(['mayday', 'cull']);
  expect(opening({ rules: [] }).decision.kind).toBe('turn');
});

test.runIf(hasRules('objective-hack-all'))('with both objectives on offer, each takes the place of a dealt one', () => {
  const dive = opening({ rules: [objectiveHunter, objectiveHackAll] }).choose({ type: 'swap-objective' });
  expect(dive.choose({ type: 'swap-objective' }).world.objectives).toEqual(['hack-all', 'the-hunter']);
});

test('it takes 5 skulls in solo, and 8 for the whole crew in co-op', () => {
  expect([[4], [5], [4, 3], [4, 4]].map((skulls) => leavesWith(skulls))).toEqual([false, true, false, true]);
});

test('the number is an option', () => {
  expect(leavesWith([2], { options: { 'objective-hunter': { skulls: 2 } } })).toBe(true);
});

test('it is not for semi co-op', () => {
  expect(() => opening({ mode: 'semi-co-op', crew: [{}, {}] })).toThrow(/only for solo or co-op/);
});

test.each([
  ['solo', {}, 'It takes 5 skulls.'],
  ['co-op', { coOp: 11 }, 'It takes 11 skulls for the whole crew.'],
  ['co-op', { skulls: 3 }, 'It takes 3 skulls in all.'],
])('in %s with %j, its ruling is "%s"', (mode, options, ruling) => {
  expect(describeRule(objectiveHunter, options, mode).rulings).toEqual([ruling]);
});
