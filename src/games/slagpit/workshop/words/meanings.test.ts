// Worked values for words that the gallery and the remixes do not use.
import { describe, expect, test } from 'vitest';
import type { Scene, SceneSpec } from '../../scene.ts';
import { shotFor, talliesOf, trial } from '../trial.test-support.ts';

/** Ada (red) has the turn. Bo (blue) carries her flag behind the barrel, Cy (red) is beside her, and Di (blue) is off the board. */
const SPEC: Partial<SceneSpec> = {
  mode: 'capture-the-flag',
  map: ['.  . B . Fb', 'Fr C . ~ Sb', '.  . . = ###'],
  fighters: [
    { at: 'A1', name: 'Ada', team: 0, health: 3, weapons: [{ card: 'dart-gun', ammo: 1 }], gear: ['plate', 'stim'] },
    { at: 'D1', name: 'Bo', team: 1, flags: [0], frame: 'anvil', slowed: 1 },
    { at: 'B1', name: 'Cy', team: 0 },
    { name: 'Di', team: 1 },
  ],
  scores: [0, 1],
};

const bo = { word: 'nearest-enemy', of: 'player' };
const mine = { word: 'place-of', who: 'player' };
const theirs = { word: 'place-of', who: bo };
const crate = { word: 'only-place', among: { word: 'terrain', kind: 'crate' } };
const dart = { word: 'named-card', name: 'dart-gun' };
const my = (word: string, blank = 'of', more = {}) => ({ word, [blank]: 'player', ...more });

function afterDoing(then: unknown, ...others: object[]): Scene {
  return trial([{ word: 'action', name: 'Try', cost: 0, then }, ...others], SPEC).choose({ type: 'trial:0' });
}

function valueOf(amount: unknown): number | undefined {
  const counter = { word: 'game-counter', name: 'value', start: 0 };
  return talliesOf(afterDoing({ word: 'set-game-count', counter: 'value', amount }, counter))[0];
}

test.each([
  [my('health'), 3],
  [my('full-health'), 4],
  [my('lost-health'), 1],
  [my('toughness'), 5],
  [{ word: 'speed', of: bo }, 0],
  [my('accuracy'), 2],
  [my('heat-left'), 2],
  [{ word: 'heat-left', of: bo }, 0],
  [my('points-left'), 6],
  [{ word: 'score-of', of: bo }, 1],
  [my('distance-between', 'who', { other: bo }), 3],
  [{ word: 'distance', from: crate, to: theirs }, 3],
  [my('ammo', 'who', { card: dart }), 1],
])('%j is %i', (number, value) => expect(valueOf(number)).toBe(value));

test.each([
  ['players', my('others'), 3],
  ['players', my('enemies'), 2],
  ['players', my('allies'), 1],
  ['players', my('enemies-in-sight'), 0],
  ['players', my('players-near', 'of', { distance: 2 }), 1],
  ['players', 'players-on-board', 3],
  ['players', 'survivors', 4],
  ['players', 'leaders', 2],
  ['players', 'carriers', 1],
  ['places', 'everywhere', 14],
  ['places', { word: 'places-within', distance: 2, of: mine }, 6],
  ['places', { word: 'line', from: mine, to: theirs }, 3],
  ['places', { word: 'spawns-of', who: bo }, 1],
  ['cards', my('cards-of', 'who'), 3],
  ['cards', my('weapons-of', 'who'), 1],
  ['cards', 'all-gear', 8],
])('of the %s, %j are %i', (noun, of, count) => expect(valueOf({ word: `count-${noun}`, of })).toBe(count));

test.each([
  [my('is-unhurt', 'who'), false],
  [my('is-enemy', 'who', { other: bo }), true],
  [my('is-ally', 'who', { other: 'player' }), false],
  [my('sees', 'who', { other: bo }), false],
  [my('has-fired', 'who'), false],
  [{ word: 'has-frame', who: bo, frame: 'anvil' }, true],
  [my('has-perk', 'who', { perk: 'keen-eyed' }), true],
  [my('flag-is-home', 'who'), false],
  [my('lacks', 'who', { card: dart }), false],
  [my('is-unarmed', 'who'), false],
  [{ word: 'is-free', place: crate }, true],
  [{ word: 'is-mode', mode: 'teams' }, false],
])('%j is %s', (condition, holds) => {
  expect(valueOf({ word: 'either', a: 1, if: condition, b: 0 })).toBe(Number(holds));
});

test.each([
  [{ word: 'slow', who: 'player', amount: 3 }, 'Ada is down to 0 speed.'],
  [{ word: 'heal-fully', who: bo }, 'Bo regains 1 speed.'],
  [{ word: 'frag', who: bo }, 'Ada frags Bo with the rule “Trial”.'],
  [{ word: 'change-stat', how: 'raise', stat: 'accuracy', who: 'player', amount: 2 }, 'The accuracy of Ada is now 4.'],
  [{ word: 'set-perk', who: 'player', perk: 'fireproof' }, 'Ada is now fireproof.'],
  [{ word: 'move', who: 'player', to: theirs }, 'Ada teleports to E1.'],
  [{ word: 'push', who: bo, from: mine, amount: 3 }, 'Bo is pushed to E1.'],
  [{ word: 'respawn', who: 'everyone', where: crate }, 'Di enters at B2.'],
  [{ word: 'end-turn', who: 'player' }, 'Bo’s turn.'],
  [{ word: 'change-ammo', how: 'raise', who: 'player', amount: 9 }, 'Ada’s dart gun has 3 ammo.'],
  [{ word: 'lay-mine', where: crate, who: 'player' }, 'Ada lays a mine on B2.'],
  [{ word: 'call-pour', who: 'player' }, 'Ada brings on the pour.'],
  [{ word: 'drop-flag', who: 'carriers' }, 'Bo drops the red flag on D1.'],
  ['empty-crates', 'The crates are empty.'],
])('%j: %s', (effect, line) => expect(afterDoing(effect).log()).toContain(line));

test('draw takes from the top of the deck, and restore-barrels undoes a burst', () => {
  const draw = { word: 'action', name: 'Try', cost: 0, then: { word: 'draw', who: 'player', amount: 2 } };
  expect(trial([draw], { deck: ['stim', 'blink'] }).choose({ type: 'trial:0' }).me.gear).toEqual(['stim', 'blink']);
  const bout = trial([{ word: 'when', moment: 'turn-ends', then: 'restore-barrels' }], {
    map: ['. . . . B'],
    fighters: [{ at: 'A1' }, { at: 'B1' }],
  });
  expect([[...bout.roll(3, 3).fire('E1').world.barrels], bout.endTurn().world.barrels]).toEqual([[], [4]]);
});

describe('a dial', () => {
  const set = (value: unknown, amount: number, spec?: Partial<SceneSpec>) =>
    trial([{ word: 'replace', value, amount }], spec);

  test('of a shot shows in its preview', () => {
    expect(set('accuracy-dice', 1).preview({ type: 'fire' }).chance).toBeCloseTo(5 / 6);
    expect(set('range', 1).can({ type: 'fire' })).toBe(false);
    expect(set('blast-radius', 1).squares('fire')).toHaveLength(7);
    expect(set('shot-cost', 2).preview({ type: 'fire' }).heat).toBe(2);
  });

  test('of a turn holds from the next', () => {
    expect(set('stride', 0).roll(1, 1).endTurn().world.turn.points).toBe(2);
    expect(set('heat', 5).endTurn().world.turn.heat).toBe(5);
    expect(set({ word: 'action-cost', action: 'move' }, 1).move('B1').world.turn.heat).toBe(1);
  });

  test('of cards changes what a crate shows and a hand holds', () => {
    expect(set('crate-cards', 4, { map: ['C . .'] }).choose({ type: 'open-crate' }).world.crate).toHaveLength(4);
    expect(set('hand-size', 6).view(0).world.fighters[0]?.handSize).toBe(6);
  });
});

test('heavy going makes each step onto it cost 3', () => {
  const bout = trial([{ word: 'heavy-going', where: { word: 'terrain', kind: 'crate' }, cost: 3 }], {
    map: ['. C . .'],
  });
  expect(bout.preview({ type: 'move', to: 3 }).points).toBe(5);
});

test.each<[string, Partial<SceneSpec>, (bout: Scene) => unknown]>([
  ['arrives', {}, (bout) => bout.move('E1')],
  ['shoves', { fighters: [{ at: 'A1' }, { at: 'B1' }] }, (bout) => bout.shove('B1')],
  ['overheats', {}, (bout) => bout.choose({ type: 'overheat' })],
  ['pulls-lever', { map: ['L . ='] }, (bout) => bout.choose({ type: 'pull-lever' })],
  ['gains-card', { loot: { A1: ['dart-gun'] } }, (bout) => bout.choose({ type: 'take' })],
  [
    'heals',
    { fighters: [{ at: 'A1', health: 1, gear: ['medkit'] }, { at: 'C1' }] },
    (bout) => bout.choose({ type: 'heal' }),
  ],
  ['bursts', { map: ['. . . . . B'], rolls: shotFor(0) }, (bout) => bout.fire('F1')],
  ['tide-starts', { map: ['. . . ='], round: 3 }, (bout) => bout.endTurn(2)],
  ['tide-ends', { map: ['. . . ='], round: 3 }, (bout) => bout.endTurn(2)],
  ['holds-point', { map: ['P . .'], mode: 'domination' }, (bout) => bout.endTurn(2)],
  ['takes-flag', { map: ['Fr Fb . .'], mode: 'capture-the-flag' }, (bout) => bout.move('B1').move('A1')],
  ['captures-flag', { map: ['Fr Fb . .'], mode: 'capture-the-flag' }, (bout) => bout.move('B1').move('A1')],
])('the moment %s comes once', (moment, spec, play) => {
  const bout = trial([{ word: 'when', moment, then: { word: 'say', text: 'Now.' } }], spec);
  play(bout);
  expect(bout.log().filter((line) => line === 'Now.')).toHaveLength(1);
});
