import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../scene.ts';

const holding = (me: object, spec: Partial<SceneSpec> = {}) =>
  scene({ map: ['C . .'], fighters: [{ at: 'A1', ...me }, { at: 'C1' }], ...spec });
const ORDINARY = { build: { perk: 'fireproof' } };

test('the deck has 2 of each weapon but the rivet gun, and 3 of each gear', () => {
  const { draw } = holding({}).world.deck;
  const copies = (card: string) => draw.filter((other) => other === card).length;
  expect([draw.length, ...['rivet-gun', 'dart-gun', 'plate', 'blood'].map(copies)]).toEqual([
    13 * 2 + 8 * 3,
    0,
    2,
    3,
    0,
  ]);
});

test('a crate shows two cards to the fighter alone, who keeps one, and it is empty until the next round', () => {
  const bout = holding(ORDINARY, { deck: ['stim', 'dart-gun'] }).choose({ type: 'open-crate' });
  expect([bout.view(0).world.crate, bout.view(1).world.crate]).toEqual([['stim', 'dart-gun'], []]);
  bout.choose({ type: 'keep', card: 'dart-gun' });
  expect([bout.me.weapons[1], bout.world.deck.discards]).toEqual([{ card: 'dart-gun', ammo: 3 }, ['stim']]);
  expect([bout.whyNot('open-crate'), bout.endTurn(2).can({ type: 'open-crate' })]).toEqual([
    'It is empty until the next round.',
    true,
  ]);
});

test('the keen-eyed see three, and two of a kind are no choice', () => {
  expect(holding({}).choose({ type: 'open-crate' }).world.crate).toHaveLength(3);
  expect(holding(ORDINARY, { deck: ['stim', 'stim'] }).choose({ type: 'open-crate' }).me.gear).toEqual(['stim']);
});

test('the discards are reshuffled when the deck runs out, and a draw takes what there is', () => {
  const open = (discards: string[]) =>
    holding({})
      .arrange((world) => (world.deck = { draw: [], discards }))
      .choose({ type: 'open-crate' });
  expect([open(['blink']).me.gear, open([]).me.gear]).toEqual([['blink'], []]);
});

test('a fourth weapon or a fifth gear is shed at once, and the rivet gun never', () => {
  const armed = holding(
    { weapons: ['dart-gun', 'mine-layer', 'survey-rail'] },
    { loot: { A1: ['forge-cannon'] } },
  ).choose({ type: 'take' });
  expect(armed.choices().map(({ slot }) => slot)).toEqual([1, 2, 3, 4]);
  expect(armed.choose({ type: 'shed', slot: 1 }).lootOn('A1')).toEqual(['dart-gun']);
  const laden = holding(
    { ...ORDINARY, gear: ['stim', 'stim', 'blink', 'plate'] },
    { deck: ['medkit', 'medkit'] },
  ).choose({ type: 'open-crate' });
  expect(laden.choose({ type: 'shed', card: 'stim' }).me.gear).toEqual(['stim', 'blink', 'plate', 'medkit']);
});

test('a dropped weapon cannot be taken again in the same turn', () => {
  const bout = holding({ weapons: [{ card: 'dart-gun', ammo: 1 }] }).choose({ type: 'drop' });
  expect(bout.whyNot('take')).toBe('You dropped it in this turn.');
  expect(bout.endTurn(2).choose({ type: 'take' }).me.weapons[1]).toEqual({ card: 'dart-gun', ammo: 1 });
});

test('healing never goes above printed health', () => {
  expect(holding({ health: 3, gear: ['medkit'] }).choose({ type: 'heal' }).me.health).toBe(4);
  expect(holding({ gear: ['medkit'] }).view(0).world.idle).toEqual([
    { card: 'medkit', why: 'You are at full health.' },
  ]);
});
