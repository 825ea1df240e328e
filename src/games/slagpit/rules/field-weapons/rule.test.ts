import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { woundChances } from '../../base/arithmetic.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { fieldWeapons, mountFigures } from './rule.ts';

const [blowback, windows] = await rulesNamed('blowback', 'windows');

const OPEN = Array(5).fill('. . . . . . . .');

/** The first fighter mans a mount from B3, with its body behind them. */
const manning = (kind: string, others: (string | object)[], spec: Partial<SceneSpec> = {}) =>
  scene({
    map: OPEN,
    mounts: [{ kind, body: 'A3', firing: 'B3', facing: 'east' }],
    fighters: [{ at: 'B3' }, ...others.map((other) => (typeof other === 'string' ? { at: other } : other))],
    rules: [fieldWeapons],
    ...spec,
  });

type Bout = ReturnType<typeof scene>;
const fireAt = (bout: Bout, target: string, setting = 0) =>
  bout.choose({ type: 'fire-mount', setting, target: bout.square(target) });
const diceRolled = ({ events }: Bout) =>
  events.filter(({ type }) => type === 'roll').map(({ data }) => data.faces.length);
const struck = ({ events }: Bout) => events.filter(({ type }) => type === 'struck').map(({ data }) => data.seat);

test('a mount fires with the fighter’s accuracy, for no heat, once in a turn', () => {
  const bout = fireAt(manning('defence-turret', ['E3']).roll(2, 1, ...[1, 1, 1], 1, 1), 'E3');
  expect([diceRolled(bout), bout.fighter(1).health, bout.world.turn.heat]).toEqual([[2, 3, 2], 3, 2]);
  expect(bout.whyNot('fire-mount')).toMatch(/fired a mount/);
  expect(bout.endTurn(2).can({ type: 'fire-mount' })).toBe(true);
});

test('afterwards the fighter may neither move nor use another weapon', () => {
  const bout = manning('defence-turret', ['E3'], { fighters: [{ at: 'B3', gear: ['blink'] }, { at: 'E3' }] });
  fireAt(bout.roll(1, 1), 'E3');
  expect(['move', 'blink', 'fire'].map((type) => bout.can({ type }))).toEqual([false, false, false]);
  expect(bout.whyNot('move')).toMatch(/After firing a mount/);
});

test('each card and action that it bans names the rule', () => {
  const bout = manning('defence-turret', [], { fighters: [{ at: 'B3', gear: ['blink'] }, { at: 'E3' }] });
  const { world, decisions } = fireAt(bout.roll(1, 1), 'E3').view(0);
  expect(world.idle).toMatchObject([
    { card: 'rivet-gun', rule: 'field-weapons' },
    { card: 'blink', rule: 'field-weapons' },
  ]);
  expect(decisions[0].blocked.find(({ type }) => type === 'move').rule).toBe('field-weapons');
});

test('nor may it be fired after another weapon', () => {
  expect(manning('defence-turret', ['E3']).roll(1, 1).fire('E3').whyNot('fire-mount')).toMatch(/another weapon/);
});

test('with the rule off, the body is floor and there is nothing to fire', () => {
  const bout = manning('defence-turret', ['E3'], { rules: [] });
  expect([bout.can({ type: 'fire-mount' }), bout.squares('move').includes('A3')]).toEqual([false, true]);
  expect(manning('defence-turret', ['E3']).squares('move')).not.toContain('A3');
});

test('an arc is 90° with its edges, and the options change how many there are', () => {
  const around = ['D1', 'C1', 'H3', 'A2'];
  expect(manning('heavy-machine-gun', around).squares('fire-mount')).toEqual(['D1', 'H3']);
  expect(manning('multi-cannon', around).squares('fire-mount')).toEqual(['D1', 'A2', 'H3']);
  const options = { 'field-weapons': { machineGunArcs: 4 } };
  expect(manning('heavy-machine-gun', around, { options }).squares('fire-mount')).toHaveLength(4);
});

test('the default figures are those of the table', () => {
  const table = Object.values(mountFigures()).map(
    ({ settings, arcs }) => `${settings.map(({ dice }) => dice)}D ${arcs}`,
  );
  expect(table).toEqual(['6D 1', '4D 1', '3D 4', '4D 1', '5D 1', '4D 1', '4D 4', '3,4,6D 2']);
});

test('every option changes a figure', () => {
  const defaults = Object.fromEntries(Object.entries(fieldWeapons.options).map(([name, spec]) => [name, spec.default]));
  const figures = Object.keys(defaults).map((name) => JSON.stringify(mountFigures({ ...defaults, [name]: 9 })));
  expect(new Set([JSON.stringify(mountFigures()), ...figures]).size).toBe(figures.length + 1);
});

test('the catapult and the mortar need no sight, and have a least distance', () => {
  const walled = { map: ['. . . . . . . .'], edges: { 'B1 east': 'wall' }, fighters: [{ at: 'B1' }, {}] };
  const targets = (kind: string) =>
    manning(kind, [], { ...walled, mounts: [{ kind, body: 'A1', firing: 'B1', facing: 'east' }] }).squares(
      'fire-mount',
    );
  expect([targets('catapult'), targets('mortar')]).toEqual([
    ['F1', 'G1', 'H1'],
    ['E1', 'F1', 'G1', 'H1'],
  ]);
  expect(diceRolled(fireAt(manning('catapult', ['F3', 'G3']).roll(2, 2), 'F3')).slice(0, 4)).toEqual([2, 6, 2, 4]);
});

test('the hydra cannon makes one accuracy roll against up to three targets', () => {
  const bout = fireAt(manning('hydra-cannon', ['D3', 'E2', 'H3', 'G4']).roll(2, 2), 'D3');
  for (const name of ['E2', 'H3']) bout.choose({ type: 'add-target', target: bout.square(name) });
  expect([diceRolled(bout), struck(bout)]).toEqual([
    [2, 4, 2, 4, 2],
    [1, 2],
  ]);
});

test('a beam through a barrel and a fighter beside it has the odds of both blows together', () => {
  const bout = manning('beam-laser', ['D3'], { map: OPEN.with(2, '. . . . B . . .') });
  // Distance 2 is always hit, and distance 3 in 35 of 36 rolls. The beam has 4 dice, and the barrel 3 one square out.
  const unhurt = (dice: number) => woundChances(dice, 2, 3)[0];
  const { victims } = bout.preview({ type: 'fire-mount', target: bout.square('E3') });
  expect(victims[0].wound).toBeCloseTo(1 - unhurt(4) * (1 / 36 + (35 / 36) * unhurt(3)), 12);
});

test('the electrostatic cannon always hits, and armour does not help', () => {
  const bout = fireAt(manning('electrostatic-cannon', [{ at: 'H3', gear: ['plate'] }]).roll(3, 3, 3, 3, 1, 1), 'H3');
  expect([diceRolled(bout).slice(0, 2), bout.at(1)]).toEqual([[4, 2], null]);
});

test('the heavy machine gun has one more accuracy die, and the multi-cannon trades them for damage', () => {
  const dice = (kind: string, setting = 0) => diceRolled(fireAt(manning(kind, ['C3']), 'C3', setting)).slice(0, 2);
  expect([dice('heavy-machine-gun'), ...[0, 1, 2].map((setting) => dice('multi-cannon', setting))]).toEqual([
    [3, 5],
    [4, 3],
    [3, 4],
    [2, 6],
  ]);
});

test('the beam laser hits everyone on the line of fire, as far out as the roll', () => {
  expect(struck(fireAt(manning('beam-laser', ['C3', 'F3', 'H3', 'E2']).roll(2, 2), 'H3'))).toEqual([1, 2]);
});

test.runIf(hasRules('windows'))(
  'a body is cover against anyone else’s shot: two give one die, and a window adds another',
  () => {
    const healthDice = (from: string, spec: Partial<SceneSpec> = {}) => {
      const mounts = ['C1', 'D1'].map((body) => ({ kind: 'mortar', body, firing: 'B1', facing: 'east' }));
      const bout = scene({
        map: ['. . . . .'],
        mounts,
        fighters: [{ at: from }, { at: 'E1' }],
        rules: [fieldWeapons, windows],
        ...spec,
      });
      return diceRolled(bout.roll(6, 6).fire('E1'))[2];
    };
    expect([healthDice('A1'), healthDice('B1'), healthDice('A1', { edges: { 'E1 west': 'window' } })]).toEqual([
      3, 2, 4,
    ]);
  },
);

test.runIf(hasRules('blowback'))('a mount has blowback', () => {
  const bout = manning('defence-turret', ['E3'], { rules: [fieldWeapons, blowback], rolls: [6, 6, 1, 1, 1, 1, 1] });
  expect(fireAt(bout, 'E3').at(1)).toBe('F3');
});
