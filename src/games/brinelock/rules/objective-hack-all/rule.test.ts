import { expect, test } from 'vitest';
import { scene } from '../../scene.ts';
import { deepHack } from '../deep-hack/rule.ts';
import { objectiveHackAll } from './rule.ts';

test('before the first round, one objective may be swapped for it', () => {
  const spec = { opening: true, world: { objectives: ['mayday', 'cull'] } };
  const dive = scene({ ...spec, rules: [objectiveHackAll] }).choose({ type: 'swap-objective', objective: 'mayday' });
  expect(dive.view(0).world.objectives[0]).toMatchObject({ title: 'Deep-hack all terminals', have: 0, need: 5 });
  expect(scene({ ...spec, rules: [deepHack] }).decision.kind).toBe('turn');
});

test.each([
  [3, false],
  [4, true],
])('with %i hacked by another, one more meets it: %s, since unfound terminals count', (hacked, met) => {
  const dive = scene({
    rules: [objectiveHackAll],
    crew: [{ player: 'heuristic' }, { player: 'heuristic' }],
    here: { kind: 'radio-room' },
    world: { objectives: ['hack-all'] },
    arrange: (game) =>
      Object.assign(game.rule(deepHack).state, {
        open: [4],
        won: [2, 8, 9, 10].slice(0, hacked).map((room) => ({ seat: 1, room })),
      }),
    rolls: [1],
  });
  expect(dive.act('hack').view(0).world.objectives[0]!.met).toBe(met);
});

test('it is not for semi co-op', () => {
  expect(() => scene({ rules: [objectiveHackAll], mode: 'semi-co-op', crew: [{}, {}] })).toThrow(
    /only for solo or co-op/,
  );
});
