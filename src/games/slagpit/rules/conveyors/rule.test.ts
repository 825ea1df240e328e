import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { scene } from '../../scene.ts';
import { conveyors, beltSquares } from './rule.ts';

const [blowback, cliffs] = await rulesNamed('blowback', 'cliffs');

const on = (map: string[], at: string, points = 6, other?: string) =>
  scene({ map, fighters: [{ at }, { at: other }], points, rules: [conveyors, cliffs].filter(Boolean) });

test('on a straight belt, 3 points with the arrow cover 6 squares', () => {
  const bout = on(['> > > > > > > > >'], 'A1', 3);
  expect(bout.squares('move').at(-1)).toBe('G1');
  expect(bout.preview({ type: 'move', to: bout.square('G1') })).toMatchObject({ points: 3, path: [1, 2, 3, 4, 5, 6] });
  expect([bout.move('G1').at(), bout.world.turn.points, beltSquares(3, 'with', { againstCost: 2 })]).toEqual([
    'G1',
    0,
    6,
  ]);
});

test('6 points against the arrow cover 3 squares', () => {
  expect(on(['< < < < < <'], 'A1').squares('move')).toEqual(['B1', 'C1', 'D1']);
  expect(beltSquares(6, 'against', { againstCost: 2 })).toBe(3);
});

test('with the rule off, a belt is floor', () => {
  const bout = scene({ map: ['. > > > .'], fighters: [{ at: 'A1' }, {}], points: 2 });
  expect(bout.squares('move')).toEqual(['B1', 'C1']);
});

test('a step is against the arrow if it opposes the square left or the square entered', () => {
  expect(on(['. < .'], 'A1', 1).squares('move')).toEqual([]);
  expect(on(['. < .'], 'B1', 1).squares('move')).toEqual(['A1']);
  expect(on(['. < .'], 'A1', 2).move('B1').at()).toBe('B1');
});

test('a carry follows the arrow that is now underfoot, and earns no second carry', () => {
  expect(on(['> v .', '. v .', '. . .'], 'A1', 1).squares('move')).toEqual(['A2', 'B2']);
});

test('a sideways step from belt to belt is a plain step, and one from the floor is carried', () => {
  expect(on(['> > >', '> > >'], 'A1', 1).squares('move')).toEqual(['C1', 'A2']);
  expect(on(['. . .', '> > >'], 'A1', 1).squares('move')).toEqual(['B1', 'B2']);
});

test('a carry is lost at a wall, a barrel or a fighter', () => {
  expect(on(['. >'], 'A1', 1).squares('move')).toEqual(['B1']);
  expect(on(['. > B'], 'A1', 1).squares('move')).toEqual(['B1']);
  expect(on(['. > .'], 'A1', 1, 'C1').move('B1').at()).toBe('B1');
});

test('a carry can end in a hazard', () => {
  const bout = on(['. > ~~~'], 'A1', 1).roll(2, 2, 2, 2, 1, 1);
  expect([bout.move('C1').at(), bout.me.health]).toEqual(['C1', 2]);
});

test.runIf(hasRules('cliffs'))(
  'a belt that ends at a cliff is never part of a move, and stepping on it is a choice of its own',
  () => {
    const bout = scene({
      map: ['. > .'],
      edges: { 'B1 east': 'cliff' },
      fighters: [{ at: 'A1' }, {}],
      rules: [conveyors, cliffs],
    });
    expect(bout.squares('move')).toEqual([]);
    expect(bout.choose({ type: 'step', direction: 'east' }).at()).toBe(null);
  },
);

test('landing from a vault is stepping on, and arriving by teleport is not', () => {
  expect(on(['. ~ > .'], 'A1').roll(6, 6).move('C1', 'vault').at()).toBe('D1');
  const blinker = scene({ map: ['. . > .'], fighters: [{ at: 'A1', gear: ['blink'] }, {}], rules: [conveyors] });
  expect(blinker.move('C1', 'blink').at()).toBe('C1');
});

test('a belt does not move a fighter who stands still', () => {
  expect(on(['> > > .'], 'A1', 6, 'D1').endTurn(2).at()).toBe('A1');
});

test.runIf(hasRules('blowback', 'cliffs'))('blowback onto a belt that ends in a pit is a frag for nobody', () => {
  const bout = scene({
    map: ['. . v', '. . X'],
    fighters: [{ at: 'A1', weapons: ['arc-repeater'] }, { at: 'B1' }],
    rules: [conveyors, cliffs, blowback],
    rolls: [1, 1, 1, ...[1, 1, 1], ...[1, 1]],
  }).fire('B1');
  expect([bout.at(1), bout.world.scores]).toEqual([null, [0, 0]]);
  expect([conveyors, cliffs, blowback].map((rule) => bout.fired(rule) > 0)).toEqual([true, true, true]);
});

test('a shove along a belt into lava is credited to the shover', () => {
  const bout = on(['. . > ~~~'], 'A1', 0, 'B1').roll(6, 6, 6, 6, 1, 1).shove('B1');
  expect(bout.world.scores).toEqual([1, 0]);
});

test('it does not fire while every belt is out of reach', () => {
  expect(on(['. . . . >'], 'A1', 2).move('B1').fired(conveyors)).toBe(0);
});

test('the cost against the arrow is an option', () => {
  const spec = { map: ['< < < < < <'], fighters: [{ at: 'A1' }, {}], rules: [conveyors] };
  expect(scene({ ...spec, options: { conveyors: { againstCost: 3 } } }).squares('move')).toEqual(['B1', 'C1']);
});
