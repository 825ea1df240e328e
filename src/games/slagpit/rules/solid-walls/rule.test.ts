import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { solidWalls } from './rule.ts';

const [fieldWeapons] = await rulesNamed('field-weapons');

const behind = (me: object, spec: Partial<SceneSpec> = {}) =>
  scene({
    map: ['. . . .'],
    edges: { 'A1 east': 'solid wall' },
    fighters: [{ at: 'A1', ...me }, { at: 'D1' }],
    rules: [solidWalls],
    ...spec,
  });

test('a ghost step fails against a solid wall, and passes it with the rule off', () => {
  const bout = behind({ gear: ['ghost-step'] });
  expect([bout.squares('ghost-step'), bout.fired(solidWalls)]).toEqual([[], 1]);
  expect(behind({ gear: ['ghost-step'] }, { rules: [] }).squares('ghost-step')).toEqual(['B1']);
});

test('the idle ghost step names the rule, unless there is no wall to pass', () => {
  const rulesNamed = (spec = {}) => {
    const { world, decisions } = behind({ gear: ['ghost-step'] }, spec).view(0);
    const reasons = [world.idle.at(-1), decisions[0].blocked.find(({ type }) => type === 'ghost-step')];
    return reasons.map((reason) => reason?.rule);
  };
  expect(rulesNamed()).toEqual(['solid-walls', 'solid-walls']);
  expect(rulesNamed({ edges: {} })).toEqual([undefined, undefined]);
});

test('a bore round fails against it too', () => {
  const targets = (spec = {}) =>
    behind({ gear: ['bore-round'] }, spec)
      .choose({ type: 'load' })
      .squares('fire');
  expect([targets(), targets({ rules: [] }), targets({ edges: { 'A1 east': 'wall' } })]).toEqual([[], ['D1'], ['D1']]);
});

test('a weapon that only the solid wall keeps idle names the rule', () => {
  const bout = behind({ gear: ['bore-round'] });
  expect(bout.view(0).world.idle[0].rule).toBe(undefined);
  expect(bout.choose({ type: 'load' }).view(0).world.idle[0].rule).toBe('solid-walls');
});

test.runIf(hasRules('field-weapons'))('so does a mortar, which needs no sight', () => {
  const mortar = {
    map: ['. . . .', '. ### ### ###'],
    mounts: [{ kind: 'mortar', body: 'A2', firing: 'A1', facing: 'east' }],
  };
  expect(behind({}, { ...mortar, rules: [solidWalls, fieldWeapons] }).squares('fire-mount')).toEqual([]);
  expect(behind({}, { ...mortar, rules: [fieldWeapons] }).squares('fire-mount')).toEqual(['D1']);
});

test('a teleport gets past', () => {
  expect(
    behind({ gear: ['blink'] })
      .move('C1', 'blink')
      .at(),
  ).toBe('C1');
});

test('it does not fire where any wall would have done the same', () => {
  expect(behind({}).endTurn(2).fired(solidWalls)).toBe(0);
});
