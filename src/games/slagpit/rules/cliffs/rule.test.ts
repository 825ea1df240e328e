import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { cliffs } from './rule.ts';

const ledge: SceneSpec = {
  map: ['. . . .'],
  edges: { 'C1 east': 'cliff' },
  fighters: [{ at: 'B1' }, { at: 'C1', weapons: ['forge-cannon'], gear: ['medkit'] }],
  rules: [cliffs],
};
const pit: SceneSpec = { map: ['. X . .'], fighters: [{ at: 'A1' }, { at: 'D1' }], rules: [cliffs] };

test('a fighter shoved over the edge is fragged, nobody scores, and all they held is discarded', () => {
  const bout = scene(ledge).shove('C1');
  expect([bout.at(1), bout.world.scores, bout.world.loot]).toEqual([null, [0, 0], []]);
  expect(bout.world.deck.discards).toEqual(['forge-cannon', 'medkit']);
  expect(bout.events.find(({ type }) => type === 'fragged').rules).toContain('cliffs');
});

test('with the rule off, a cliff edge is a wall and a pit is floor', () => {
  expect(scene({ ...ledge, rules: [] }).can({ type: 'shove' })).toBe(false);
  expect(
    scene({ ...pit, rules: [] })
      .move('B1')
      .at(),
  ).toBe('B1');
});

test('a fall that nobody caused costs a point, unless fallPenalty is off', () => {
  expect(scene(pit).move('B1').world.scores).toEqual([-1, 0]);
  const free = scene({ ...pit, options: { cliffs: { fallPenalty: false } } }).move('B1');
  expect([free.at(), free.world.scores]).toEqual([null, [0, 0]]);
});

test('a fighter may walk off the rim of the map, and is warned first', () => {
  const bout = scene({ ...pit, edges: { 'A1 west': 'cliff' } });
  expect(bout.preview({ type: 'step', direction: 'west' }).risks).toMatchObject([{ name: 'cliff', frag: 1 }]);
  expect(bout.choose({ type: 'step', direction: 'west' }).at()).toBe(null);
});

test('no move leads beyond a pit, but a vault does, and a failed vault falls in', () => {
  expect(scene(pit).squares('move')).toEqual(['B1']);
  expect(
    scene({ ...pit, rolls: [1, 2] })
      .move('C1', 'vault')
      .at(),
  ).toBe('C1');
  expect(
    scene({ ...pit, rolls: [1, 1] })
      .move('C1', 'vault')
      .at(),
  ).toBe(null);
});

test('neither a cliff edge nor a pit blocks sight', () => {
  const across = { ...pit, edges: { 'C1 east': 'cliff' } };
  expect(scene(across).squares('fire')).toEqual(['D1']);
  expect(scene({ ...across, rules: [] }).squares('fire')).toEqual([]);
});

test('a flag that falls goes home', () => {
  const bout = scene({
    ...pit,
    mode: 'capture-the-flag',
    map: ['. X . . Fr Fb'],
    fighters: [{ at: 'A1', flags: [1] }, {}],
  });
  expect(bout.move('B1').world.flags[1]).toMatchObject({ carrier: null, square: bout.square('F1') });
});

test('it does not fire where no edge or pit is in reach', () => {
  const bout = scene({ ...pit, map: ['. . . . . . . X'], points: 1 }).move('B1');
  expect(bout.fired(cliffs)).toBe(0);
});

test('an edge fires only once a fighter could step over it, since until then a wall would do the same', () => {
  const bout = scene({ ...ledge, fighters: [{ at: 'A1' }, {}] }).move('B1');
  expect([bout.fired(cliffs), bout.move('C1').fired(cliffs)]).toEqual([0, 1]);
});
