import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../test/built-in-rules.ts';
import { scene, type SceneSpec } from '../../../games/slagpit/scene.ts';
import { actionsOf, handOf, offersBySquare } from './offers.ts';

const [cliffs, targeting] = await rulesNamed('cliffs', 'targeting');

function board(spec: SceneSpec) {
  const bout = scene(spec);
  const { world, decisions } = bout.view(0);
  const decision = decisions[0]!;
  const hand = handOf(world, 0, decision);
  const actions = actionsOf(decision, hand);
  const on = (square: string, label?: string) => {
    const tool = [...hand, ...actions].find((each) => each.label === label);
    const offers = offersBySquare(world, decision, tool).get(bout.square(square)) ?? [];
    return offers.map(({ preview }) => preview.tool ?? preview.label);
  };
  return { decision, hand, actions, on };
}

test('a second tap on an opponent uses the weapon that does the most harm', () => {
  const { on } = board({ map: ['. . . .'], fighters: [{ at: 'A1', weapons: ['forge-cannon'] }, { at: 'D1' }] });
  expect(on('D1')).toEqual(['Forge cannon', 'Rivet gun']);
});

test('a blast that would catch the attacker comes last', () => {
  const { on } = board({ map: ['. . .'], fighters: [{ at: 'A1', weapons: ['crucible-bomb'] }, { at: 'C1' }] });
  expect(on('C1')).toEqual(['Rivet gun', 'Crucible bomb']);
});

test('a shove into lava comes before a weak shot', () => {
  const { on } = board({ map: ['. . ~~~'], fighters: [{ at: 'A1' }, { at: 'B1' }] });
  expect(on('B1')).toEqual(['Shove', 'Rivet gun']);
});

test('a team-mate is a target only with a weapon in hand', () => {
  const fighters = [{ at: 'A1' }, { at: 'D1' }, { at: 'C1' }];
  const { on } = board({ map: ['. . . .'], mode: 'teams', fighters });
  expect(on('C1')).toEqual([]);
  expect(on('C1', 'Rivet gun')).toEqual(['Rivet gun']);
});

test('a tap on the board spends no card that is not in hand', () => {
  const { on } = board({ map: ['. . . .'], points: 1, fighters: [{ at: 'A1', gear: ['blink'] }, { at: 'D1' }] });
  expect(on('C1')).toEqual([]);
  expect(on('C1', 'Blink')).toEqual(['Blink']);
});

test.runIf(hasRules('cliffs'))('tapping oneself opens the crate, and never steps over the cliff', () => {
  const { on } = board({
    map: ['C . .'],
    edges: { 'A1 east': 'cliff' },
    rules: [cliffs],
    fighters: [{ at: 'A1' }, { at: 'C1' }],
  });
  expect(on('A1')).toEqual(['Open the crate']);
  expect(on('A1', 'Single step')).toEqual(['Move']);
});

test('every offer but a plain move is on a card or a button', () => {
  const { decision, hand, actions } = board({
    map: ['L ~ . T', '. . . T'],
    loot: { A1: ['medkit', 'dart-gun'] },
    fighters: [
      {
        at: 'A1',
        health: 1,
        weapons: [{ card: 'dart-gun', ammo: 1 }, 'mine-layer'],
        gear: ['medkit', 'ammo-box', 'stim', 'bore-round'],
      },
      { at: 'A2' },
    ],
  });
  const placed = new Set([...hand, ...actions].flatMap(({ offers }) => offers));
  const left = decision.offers.filter((offer) => !placed.has(offer));
  expect([...new Set(left.map(({ choice }) => choice.type))]).toEqual(['move']);
});

test('a card that cannot be used carries the reason', () => {
  const { hand } = board({
    map: ['. .'],
    fighters: [{ at: 'A1', weapons: [{ card: 'dart-gun', ammo: 0 }] }, { at: 'B1' }],
  });
  expect(hand.map(({ blocked }) => blocked?.why)).toEqual([undefined, 'It has no ammo.']);
});

test.runIf(hasRules('targeting'))('and the house rule, where one is the reason', () => {
  const { hand } = board({
    map: ['. . . . . . . .'],
    fighters: [{ at: 'A1', build: { accuracy: 1 }, weapons: ['cutting-torch'] }, { at: 'H1' }],
    rules: [targeting],
  });
  expect(hand.map(({ blocked }) => blocked?.rule)).toEqual(['targeting', undefined]);
});
