import { expect, test } from 'vitest';
import { describeRule } from '../../../../kernel/index.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { reloaded, smartgun } from './rule.ts';

const PART = 'smartgun-part';
const holding = (items: string[], spec: SceneSpec = {}) => scene({ rules: [smartgun], crew: [{ items }], ...spec });
const withOptions = (options: object): SceneSpec => ({ options: { smartgun: { ...options } } });

test.each([
  [1, 'malfunction', [PART]],
  [3, 'malfunction', []],
  [1, 'fire', []],
] as const)('a token of %i with %s puts %j in its room', (searches, symbol, floor) => {
  const next = { token: { searches, symbol } };
  expect(holding([], { next }).moveCarefully('next').floor('next')).toEqual(floor);
  expect(scene({ next }).moveCarefully('next').floor('next')).toEqual([]);
});

test('picking a part up takes no card and no action', () => {
  const dive = holding([], { here: { floor: [PART] } }).act('take-part');
  expect([dive.items(), dive.me.hand.length, dive.world.turn]).toEqual([[PART], 5, 1]);
});

test('a part that is dropped stays, and cannot be picked up for free in that turn', () => {
  const dive = holding([PART]).act('drop');
  expect([dive.floor(), dive.can({ type: 'take-part' })]).toEqual([[PART], false]);
  expect(dive.act('bang').can({ type: 'take-part' })).toBe(true);
});

test('the dead leave the gun and its parts', () => {
  const dive = scene({ rules: [smartgun], crew: [{ wounds: 7, items: [PART, 'smartgun', 'grenade'] }, { at: 'far' }] });
  expect(dive.use('grenade', 'here').floor()).toEqual([PART, 'smartgun']);
});

test.each(['crafting-room', 'armory'] as const)(
  'both parts make the gun in the %s for 1 card, malfunction or not',
  (kind) => {
    const dive = holding([PART, PART], { here: { kind, malfunction: true } }).act('assemble');
    expect([dive.me.items, dive.me.hand.length]).toMatchObject([[{ id: 'smartgun', ammo: 3 }], 4]);
  },
);

test('one part, or another room, will not do', () => {
  expect(holding([PART], { here: { kind: 'armory' } }).can({ type: 'assemble' })).toBe(false);
  expect(holding([PART, PART]).whyNot('assemble')).toMatch(/Armory/);
});

test('it is heavy', () => {
  const dive = holding([PART, PART, 'rivet-gun', 'specimen'], { here: { kind: 'armory' } });
  expect(dive.act('assemble').decision.kind).toBe('hands-full');
});

test.each([
  ['miss', 'miss', 0],
  ['miss', 'hit', 1],
  ['hit', 'double', 3],
  ['double', 'double', 4],
])('a shot spends 1 ammo, and %s with %s deals %i', (first, second, damage) => {
  const dive = holding(['smartgun'], { here: { intruders: ['queen'] } })
    .roll(first, second)
    .act('shoot');
  expect([dive.intruders[0]!.damage, dive.me.items[0]!.ammo]).toEqual([damage, 2]);
});

test('it reloads only in the Armory, 3 at a time, up to 6', () => {
  const dive = holding(['smartgun', 'ammo'], { here: { kind: 'armory' } }).arrange(
    (world) => (world.crew[0]!.items[0]!.ammo = 1),
  );
  expect(dive.can({ type: 'use-item' })).toBe(false);
  expect([dive.act('room-action').me.items[0]!.ammo, dive.act('room-action').me.items[0]!.ammo]).toEqual([4, 6]);
});

test('each figure is an option', () => {
  const options = { assembleCost: 2, capacity: 3, startingAmmo: 1, reloadAmmo: 1, dice: 3 };
  const dive = holding([PART, PART], { ...withOptions(options), here: { kind: 'armory' } })
    .act('assemble')
    .act('room-action');
  expect([dive.me.hand.length, dive.me.items[0]!.ammo, reloaded(3, options)]).toEqual([1, 2, 3]);
  const shot = holding(['smartgun'], { ...withOptions(options), here: { intruders: ['queen'] } }).roll(
    'hit',
    'hit',
    'hit',
  );
  expect(shot.act('shoot').intruders[0]!.damage).toBe(3);
});

test('its card, its text and the Armory agree on a reload', () => {
  const options = { smartgun: { reloadAmmo: 2, capacity: 9 } };
  const dive = scene({ rules: [smartgun], options, crew: [{ at: 'armory', items: ['smartgun'] }] });
  expect(dive.view(0).world.crew[0]!.items[0]!.text).toContain('in the Armory, 2 at a time');
  expect(describeRule(smartgun, options.smartgun).text).toContain('2 ammo at a time');
  expect(dive.preview({ type: 'room-action' }).label).toBe('Load the smartgun to 5 ammo');
});
