import { expect, test } from 'vitest';
import { scene } from '../../scene.ts';
import { nonReloadable, isNonReloadable } from './rule.ts';

const missWith = (card: string, ammo: number, rules = [nonReloadable]) =>
  scene({
    map: ['. . . . . . . .'],
    fighters: [{ at: 'A1', weapons: [{ card, ammo }], gear: ['ammo-box'] }, { at: 'H1' }],
    rules,
    rolls: [1, 1],
  }).fire('H1');

test('it is for weapons whose full load is one or two shots', () => {
  expect([1, 2, 3].map((load) => isNonReloadable(load, { largestLoad: 2 }))).toEqual([true, true, false]);
});

test('a siege cannon that runs dry is discarded', () => {
  const bout = missWith('siege-cannon', 1);
  expect([bout.me.weapons.length, bout.world.deck.discards, bout.can({ type: 'refill' })]).toEqual([
    1,
    ['siege-cannon'],
    false,
  ]);
});

test('until then it can be dropped and refilled like any other', () => {
  const bout = missWith('siege-cannon', 2);
  expect([bout.can({ type: 'drop' }), bout.fired(nonReloadable)]).toEqual([true, 0]);
  expect(bout.choose({ type: 'refill' }).me.weapons[1].ammo).toBe(2);
});

test('a weapon with a larger load is kept empty, and so is any with the rule off', () => {
  expect(missWith('forge-cannon', 1).me.weapons[1]).toEqual({ card: 'forge-cannon', ammo: 0 });
  expect(missWith('siege-cannon', 1, []).me.weapons[1]).toEqual({ card: 'siege-cannon', ammo: 0 });
});

test('a vest is not left on the floor by its wearer', () => {
  const spec = { map: ['. . . .'], fighters: [{ at: 'A1', weapons: ['last-shift-vest'] }, { at: 'D1' }] };
  expect(
    scene({ ...spec, rules: [nonReloadable] })
      .fire('A1')
      .lootOn('A1'),
  ).toEqual(['blood']);
  expect(scene(spec).fire('A1').lootOn('A1')).toEqual(['last-shift-vest', 'blood']);
});

test('the largest load is an option', () => {
  const fighters = [{ at: 'A1', weapons: [{ card: 'siege-cannon', ammo: 1 }] }, { at: 'H1' }];
  const options = { 'non-reloadable': { largestLoad: 1 } };
  const bout = scene({ map: ['. . . . . . . .'], fighters, rules: [nonReloadable], options, rolls: [1, 1] });
  expect(bout.fire('H1').me.weapons[1]).toEqual({ card: 'siege-cannon', ammo: 0 });
});

test.each([
  [1, true],
  [2, false],
])('with %i ammo, the preview warns of losing the weapon: %s', (ammo, warns) => {
  const fighters = [{ at: 'A1', weapons: [{ card: 'siege-cannon', ammo }] }, { at: 'C1' }];
  const { notes } = scene({ map: ['. . .'], fighters, rules: [nonReloadable] }).preview({ type: 'fire', slot: 1 });
  expect(notes?.includes('It is the last shot, so you lose the weapon.')).toBe(warns);
});
