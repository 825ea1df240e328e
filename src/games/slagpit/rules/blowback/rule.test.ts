import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { blowback, blowbackSquares, blowsBack } from './rule.ts';

const [automaticWeapons, cliffs] = await rulesNamed('automatic-weapons', 'cliffs');

const lane = (weapon: string, spec: Partial<SceneSpec> = {}, gear: string[] = []) =>
  scene({
    map: ['. . . . . .'],
    fighters: [{ at: 'A1', weapons: [weapon], gear }, { at: 'B1' }],
    rules: [blowback],
    ...spec,
  });
/** The arc repeater hits, and deals 9 against 2. */
const THREE_WOUNDS = [1, 1, 1, ...[3, 3, 3], ...[1, 1]];

test('a push is half the wounds, rounded up', () => {
  expect([0, 1, 2, 3, 4, 5].map((wounds) => blowbackSquares(wounds, 2))).toEqual([0, 1, 1, 2, 2, 3]);
  expect(lane('arc-repeater', { rolls: THREE_WOUNDS }).fire('B1').at(1)).toBe('D1');
});

test('with the rule off, or from a weapon that is not listed, there is none', () => {
  expect(lane('arc-repeater', { rolls: THREE_WOUNDS, rules: [] }).fire('B1').at(1)).toBe('B1');
  const rail = lane('survey-rail', { rolls: [2, 2, 2, 2, 1, 1] }).fire('B1');
  expect([rail.fighter(1).health, rail.at(1), rail.fired(blowback)]).toEqual([2, 'B1', 0]);
});

test('3 wounds and 2 bonus wounds, 2 of them cancelled by a plate, push 2 squares', () => {
  const bout = scene({
    map: ['. . . . . . . . . . . .'],
    fighters: [
      { at: 'A1', weapons: ['crucible-bomb'] },
      { at: 'H1', gear: ['plate'] },
    ],
    rules: [blowback],
    rolls: [3, 3, ...Array(8).fill(2), ...[4, 4]],
  }).fire('G1');
  expect([bout.fighter(1).health, bout.fighter(1).gear, bout.at(1)]).toEqual([1, [], 'J1']);
});

test('it happens even if every wound is cancelled, but not to the fragged', () => {
  const hit = (target: object) =>
    lane('', {
      fighters: [
        { at: 'A1', weapons: ['arc-repeater'] },
        { at: 'B1', health: 1, ...target },
      ],
      rolls: THREE_WOUNDS,
    }).fire('B1');
  const saved = hit({ gear: ['plate', 'medkit'] });
  expect([saved.fighter(1).health, saved.at(1)]).toEqual([1, 'D1']);
  expect(hit({}).lootOn('B1')).toEqual(['blood']);
});

test('the cannons push with hot rounds, and the forge cannon always if the option says so', () => {
  const always = { options: { blowback: { assaultCannon: 'always' } } };
  const forge = [1, 1, ...[1, 1, 1, 1], 1, 1];
  const six = [1, 1, ...[1, 1, 1, 1, 1, 1], 2, 2];
  expect(lane('forge-cannon', { rolls: forge }).fire('B1').at(1)).toBe('B1');
  expect(
    lane('forge-cannon', { rolls: forge, ...always })
      .fire('B1')
      .at(1),
  ).toBe('C1');
  expect(lane('forge-cannon', { rolls: six }, ['hot-rounds']).choose({ type: 'load' }).fire('B1').at(1)).toBe('C1');
  expect(
    lane('siege-cannon', { rolls: six, ...always })
      .fire('B1')
      .at(1),
  ).toBe('B1');
  expect(blowsBack('heavy-assault-cannon', true, 'nuclear-only')).toBe(true);
});

test.runIf(hasRules('cliffs'))(
  'hazards on the way do nothing, and the landing takes effect to the attacker’s credit',
  () => {
    const over = lane('arc-repeater', { map: ['. . X . .'], rules: [blowback, cliffs], rolls: THREE_WOUNDS }).fire(
      'B1',
    );
    expect(over.at(1)).toBe('D1');
    const into = lane('arc-repeater', { map: ['. . . ~ .'], rolls: [...THREE_WOUNDS, 6, 6, 1, 1] }).fire('B1');
    expect([into.at(1), into.world.scores]).toEqual([null, [1, 0]]);
  },
);

test('a push stops short of a door, and does not fire if it has no room at all', () => {
  expect(
    lane('arc-repeater', { edges: { 'C1 east': 'door' }, rolls: THREE_WOUNDS })
      .fire('B1')
      .at(1),
  ).toBe('C1');
  expect(
    lane('arc-repeater', { map: ['. .'], rolls: THREE_WOUNDS })
      .fire('B1')
      .fired(blowback),
  ).toBe(0);
});

const yard = ['. . . . .', '. . . . .', '. . . . .', '. . . . .'];

test('it goes along the axis of greater distance, and the attacker settles a tie', () => {
  const shoot = (at: string) =>
    scene({
      map: yard,
      fighters: [{ at: 'A1', weapons: ['arc-repeater'] }, { at }],
      rules: [blowback],
      rolls: THREE_WOUNDS,
    }).fire(at);
  expect(shoot('C2').at(1)).toBe('E2');
  const tied = shoot('B2');
  expect([tied.decision.seat, tied.choices().map(({ direction }) => direction)]).toEqual([0, ['east', 'south']]);
  expect(tied.choose({ type: 'push', direction: 'south' }).at(1)).toBe('B4');
});

test('a mine throws its victim where its layer chooses, and that ends the move', () => {
  const bout = scene({
    map: ['. . . . .'],
    fighters: [{ at: 'C1', weapons: ['mine-layer'] }, { at: 'B1' }],
    rules: [blowback],
  });
  bout.fire('C1').move('E1').roll(3, 3).endTurn().roll(1, 1, 1, 1, 1, 1, 1).move('D1');
  expect([bout.decision.seat, bout.choices().length]).toEqual([0, 4]);
  expect([bout.choose({ type: 'push', direction: 'west' }).at(1), bout.world.turn.points]).toEqual(['B1', 8]);
});

test.runIf(hasRules('automatic-weapons'))('with no attacker, a die settles a tie', () => {
  const bout = scene({
    map: yard,
    automaticWeapons: [{ kind: 'sentry', body: 'A1', facing: 'east' }],
    fighters: [{ at: 'B2' }, {}],
    rules: [blowback, automaticWeapons],
  });
  expect(
    bout
      .roll(1, 1, ...[1, 1, 1], 1, 1, 'south')
      .endTurn()
      .at(),
  ).toBe('B3');
});

test('the farthest is pushed first, and so makes room', () => {
  const bout = scene({
    map: ['. . . . . . . .'],
    fighters: [{ at: 'C1', weapons: ['last-shift-vest'] }, { at: 'D1' }, { at: 'E1' }],
    rules: [blowback],
    rolls: [...Array(6).fill(1), 2, 2, ...Array(4).fill(1), 1, 1],
  }).fire('C1');
  expect([bout.at(1), bout.at(2)]).toEqual(['E1', 'F1']);
});

test('of two who are equally far, the first in reading order is pushed first', () => {
  const bout = scene({
    map: ['. . . . .'],
    fighters: [{ at: 'C1', weapons: ['last-shift-vest'] }, { at: 'D1' }, { at: 'B1' }],
    rules: [blowback],
    rolls: [...Array(6).fill(1), 2, 2, ...Array(6).fill(1), 2, 2],
  }).fire('C1');
  const pushed = bout.events.filter(({ data }) => data.how === 'push');
  expect(pushed.map(({ data }) => data.seat)).toEqual([2, 1]);
});

test('the wounds for each square are an option', () => {
  const options = { blowback: { woundsPerSquare: 1 } };
  expect(lane('arc-repeater', { rolls: THREE_WOUNDS, options }).fire('B1').at(1)).toBe('E1');
});
