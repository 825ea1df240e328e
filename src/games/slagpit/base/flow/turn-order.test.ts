// The base rules that keep any place in the turn order from being better than another.
import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';

const two = (spec: Partial<SceneSpec>) =>
  scene({ tuning: 'standard', map: ['. . . .'], fighters: [{ at: 'A1' }, { at: 'B1' }], ...spec });

test('round 1 is a truce, for the last fighter as for the first', () => {
  const bout = two({ round: 1, map: ['L . = .'] });
  const hostile = () => ['fire', 'shove', 'overheat', 'pull-lever'].filter((type) => bout.choices({ type }).length > 0);
  expect([hostile(), bout.whyNot('fire')]).toEqual([[], 'This round is a truce.']);
  bout.endTurn();
  expect(hostile()).toEqual([]);
  bout.endTurn();
  expect(hostile()).toEqual(['fire', 'shove', 'overheat', 'pull-lever']);
});

test('a crate stays empty until its opener’s next turn has ended, whatever the round', () => {
  const bout = two({ map: ['. C . .'], deck: ['stim', 'plate'] }).endTurn();
  bout.choose({ type: 'open-crate' }).choose({ type: 'keep', card: 'stim' });
  expect(bout.whyNot('open-crate')).toBe('It is empty for 2 more turns.');
  bout.endTurn(2);
  expect(bout.whyNot('open-crate')).toBe('It is empty until this turn ends.');
  expect(bout.endTurn().world.emptied).toEqual([]);
});

test('a control point scores as its holder’s turn begins, once rivals have had a turn without the truce', () => {
  const bout = two({ mode: 'domination', round: 1, map: ['P P . .'] });
  expect(bout.endTurn(3).world.scores).toEqual([0, 0]);
  expect(bout.endTurn().world.scores).toEqual([1, 0]);
  expect(bout.endTurn().world.scores).toEqual([1, 1]);
});

test('a fighter at the target wins only as the round ends, and a rival may draw level first', () => {
  const bout = two({ scores: [4, 3] }).endTurn();
  expect(bout.game.outcome).toBeNull();
  expect(bout.endTurn().game.outcome?.winners).toEqual([0]);

  const levelled = two({ scores: [4, 3], fighters: [{ at: 'A1', health: 1 }, { at: 'B1' }] }).endTurn();
  levelled.roll(6, 6, 6, 6, 1, 1).fire('A1').endTurn();
  expect([levelled.world.scores, levelled.game.outcome]).toEqual([[4, 4], null]);
});
