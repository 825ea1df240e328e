import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../scene.ts';

const pitch = (fighters: object[], spec: Partial<SceneSpec> = {}) =>
  scene({ mode: 'capture-the-flag', map: ['Fr . . . Fb .'], fighters, ...spec });

test('a flag is taken on entering its square, even in passing, but not one’s own from its base', () => {
  expect(pitch([{ at: 'D1' }, {}]).move('F1').world.flags[1]).toMatchObject({ carrier: 0, square: 5 });
  expect(pitch([{ at: 'B1' }, {}]).move('A1').world.flags[0].carrier).toBe(null);
});

test('a capture sends the flag home, and the second wins', () => {
  const bout = pitch([{ at: 'B1', flags: [1] }, {}], { scores: [1, 0] }).move('A1');
  expect(bout.world.flags[1]).toMatchObject({ carrier: null, square: 4 });
  expect(bout.endTurn().game.outcome.winners).toEqual([0]);
});

test('there is no capture while one’s own flag is away', () => {
  expect(
    pitch([
      { at: 'B1', flags: [1] },
      { at: 'D1', flags: [0] },
    ]).move('A1').world.scores,
  ).toEqual([0, 0]);
});

test('a fighter who holds both flags recovers and captures at once', () => {
  expect(pitch([{ at: 'B1', flags: [0, 1] }, {}]).move('A1').world.scores).toEqual([1, 0]);
});

test('a fragged carrier drops the flag, and it goes home after three rounds untouched', () => {
  const bout = pitch([{ at: 'B1' }, { at: 'D1', flags: [0] }], { rolls: [6, 6, 6, 6, 1, 1] }).fire('D1');
  expect([bout.endTurn(6).world.flags[0].square, bout.endTurn().world.flags[0].square]).toEqual([3, 0]);
});

test('a flag goes home after three rounds in its own team’s hands, but not in the other’s', () => {
  const { flags } = pitch([{ at: 'C1', flags: [0, 1] }, { at: 'F1' }]).endTurn(7).world;
  expect(flags.map(({ carrier }) => carrier)).toEqual([null, 0]);
});
