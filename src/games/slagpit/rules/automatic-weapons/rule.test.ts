import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { automaticWeapons, automaticFigures } from './rule.ts';

const [enhancedDomination, fieldWeapons] = await rulesNamed('enhanced-domination', 'field-weapons');

const guarded = (kind: string, squares: string[], spec: Partial<SceneSpec> = {}) =>
  scene({
    map: Array(3).fill('. . . . . . . . . . .'),
    automaticWeapons: [{ kind, body: 'B2', facing: 'east' }],
    fighters: squares.map((at) => ({ at })),
    rules: [automaticWeapons],
    ...spec,
  });

type Bout = ReturnType<typeof scene>;
const shotAt = (bout: Bout) =>
  bout.events.filter(({ type }) => type === 'fired').map(({ data }) => bout.nameOf(data.targets[0]));

test('at the end of every turn a gun shoots at the nearest fighter, whoever’s turn it was', () => {
  expect(shotAt(guarded('sentry', ['H2', 'F2']).roll(1, 1, 1, 1, 1, 1).endTurn(2))).toEqual(['F2', 'F2']);
});

test('nearest is among those in its range, arc and sight', () => {
  const bout = guarded('sentry', ['A2', 'B1', 'D1', 'F3'], { edges: { 'D1 west': 'wall', 'D1 south': 'wall' } });
  expect(shotAt(bout.endTurn())).toEqual(['F3']);
  const outOfRange = guarded('sentry', ['K2', 'K1']).endTurn();
  expect([shotAt(outOfRange), outOfRange.fired(automaticWeapons)]).toEqual([[], 0]);
});

test('a die breaks a tie', () => {
  expect(shotAt(guarded('sentry', ['D1', 'D3']).roll('D3').endTurn())).toEqual(['D3']);
});

test('its frags score for nobody', () => {
  const bout = guarded('flamer', ['C2', 'K1']).roll(1, 1, 1, 6, 6, 6, 6, 1, 1).endTurn();
  expect([bout.at(), bout.world.scores]).toEqual([null, [0, 0]]);
});

test('each gun aims after the one before it has fired', () => {
  const guns = ['A1', 'A3'].map((body) => ({ kind: 'sentry', body, facing: 'east' }));
  const bout = guarded('', ['C2', 'F2'], { automaticWeapons: guns }).roll(6, 6, 6, 6, 6, 1, 1).endTurn();
  expect(shotAt(bout)).toEqual(['C2', 'F2']);
});

test('with the rule off there is no gun', () => {
  const bout = guarded('sentry', ['C2', 'F2'], { rules: [] });
  expect([bout.squares('move').includes('B2'), shotAt(bout.endTurn())]).toEqual([true, []]);
});

test('the figures are those of the ruling, and each is an option', () => {
  expect(Object.values(automaticFigures()).map(Object.values)).toEqual([
    [2, 3, 8],
    [3, 4, 3],
    [3, 2, 14],
  ]);
  const options = { 'automatic-weapons': { flamerRange: 9, flamerAccuracy: 2, flamerDice: 1 } };
  const { events } = guarded('flamer', ['K2', 'A1'], { options }).roll(6, 6).endTurn();
  expect(
    events
      .filter(({ type }) => type === 'roll')
      .slice(0, 2)
      .map(({ data }) => data.faces.length),
  ).toEqual([2, 1]);
});

test.runIf(hasRules('field-weapons'))(
  'its body is cover, and with a field weapon’s body still gives only one die',
  () => {
    const bout = guarded('sentry', ['A2', 'E2'], {
      mounts: [{ kind: 'mortar', body: 'C2', firing: 'C1', facing: 'east' }],
      rules: [automaticWeapons, fieldWeapons],
    });
    expect(bout.preview({ type: 'fire' }).notes).toContain('Cover from a mount: 1 more health die.');
    expect(guarded('sentry', ['A2', 'E2']).preview({ type: 'fire' }).notes).toContain(
      'Cover from a mount: 1 more health die.',
    );
  },
);

test.runIf(hasRules('enhanced-domination'))('guns fire before control points advance', () => {
  const bout = guarded('sentry', ['C1', 'A3'], {
    mode: 'domination',
    map: ['. . . P', '. . . .', '. . . .'],
    rules: [automaticWeapons, enhancedDomination],
  });
  bout
    .move('D1')
    .arrange((_world, game) => (game.rule(enhancedDomination).state.points[0].die = 6))
    .endTurn();
  expect(bout.events.map(({ type }) => type).filter((type) => type === 'fired' || type === 'scored')).toEqual([
    'fired',
    'scored',
  ]);
});

test('guns fire in reading order, however the map lists them', () => {
  const guns = ['A3', 'A1'].map((body) => ({ kind: 'sentry', body, facing: 'east' }));
  const bout = guarded('sentry', ['F2', 'K2'], { automaticWeapons: guns, rolls: [1, 1, 1, 1] }).endTurn();
  const shots = bout.events.filter(({ type }) => type === 'fired');
  expect(shots.map(({ data }) => bout.nameOf(data.from))).toEqual(['A1', 'A3']);
});
