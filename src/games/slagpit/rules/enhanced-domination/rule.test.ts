import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { enhancedDomination } from './rule.ts';

const floor = (spec: Partial<SceneSpec> = {}) =>
  scene({
    mode: 'domination',
    map: ['. P . .'],
    fighters: [{ at: 'A1' }, { at: 'D1' }],
    rules: [enhancedDomination],
    ...spec,
  });
const pointIn = (bout: ReturnType<typeof scene>) => bout.view('public').rules['enhanced-domination'].state.points[0];

test('a point taken in turn 1 and left alone scores at the end of turns 6, 12 and 18', () => {
  const bout = floor().move('B1').move('A1');
  const scores = Array.from({ length: 18 }, () => bout.endTurn().world.scores[0]);
  expect([1, 2, 3].map((score) => scores.indexOf(score) + 1)).toEqual([6, 12, 18]);
});

test('it replaces the scoring for standing on a point at the end of a round', () => {
  expect(floor().move('B1').endTurn(2).world.scores).toEqual([0, 0]);
  expect(floor({ rules: [] }).move('B1').endTurn(2).world.scores).toEqual([1, 0]);
});

test('any entry counts, in passing or by a push', () => {
  expect(pointIn(floor().move('C1'))).toMatchObject({ team: 0, die: 1 });
  expect(pointIn(floor({ fighters: [{ at: 'D1' }, { at: 'C1' }] }).shove('C1'))).toMatchObject({ team: 1, die: 1 });
});

test('a marker stays until another team’s replaces it, and the board shows its die', () => {
  const bout = floor().move('B1').move('A1').endTurn(3);
  expect(bout.view('public').markers).toMatchObject([{ place: bout.square('B1'), glyph: '4', colour: 'red' }]);
  expect(pointIn(bout.move('B1'))).toMatchObject({ team: 1, die: 1 });
});

test('entering one’s own point resets its die, unless ownTeamResets is off', () => {
  const dieAfterReturn = (ownTeamResets: boolean) =>
    pointIn(
      floor({ options: { 'enhanced-domination': { ownTeamResets } } })
        .move('B1')
        .move('A1')
        .endTurn(2)
        .move('B1'),
    ).die;
  expect([dieAfterReturn(true), dieAfterReturn(false)]).toEqual([1, 3]);
});

test('the target is 3 for each fighter, or what the option says', () => {
  expect(floor({ fighters: [{ at: 'A1' }, {}, {}] }).view(0).world.target).toBe(9);
  const short = floor({ options: { 'enhanced-domination': { target: 1 } } })
    .move('B1')
    .endTurn(12);
  expect(short.game.outcome.winners).toEqual([0]);
});

test('a move that would reset one’s own die says so first', () => {
  const bout = floor().move('B1').move('A1').endTurn(2);
  expect(bout.preview({ type: 'move', to: bout.square('C1') }).notes).toEqual([
    'Your die on B1 goes from 3 back to 1.',
  ]);
});

test('the face that scores is an option', () => {
  const bout = floor({ options: { 'enhanced-domination': { scoringFace: 3 } } }).move('B1');
  expect(Array.from({ length: 6 }, () => bout.endTurn().world.scores[0])).toEqual([0, 0, 1, 1, 1, 2]);
});
