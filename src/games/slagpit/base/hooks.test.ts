import { describe, expect, test } from 'vitest';
import { playOut } from '../../../bots/play.ts';
import { createSetup, defineRule, Edition, Game, Rng, withRules } from '../../../kernel/index.ts';
import type { Rule, RuleSpec } from '../../../kernel/index.ts';
import { slagpitGame } from '../index.ts';
import { scene } from '../scene.ts';
import type { Triggers } from './hooks.ts';
import { slagpit, type Slagpit } from './kit.ts';

const ruleOf = (code: Partial<RuleSpec<Slagpit, unknown, unknown>>): Rule<Slagpit> =>
  defineRule(slagpit, { id: 'trial', title: 'Trial', text: 'A trial.', credit: 'A test', ...code });

/** A rule that notes each of these moments, and what it was told. */
function watching(...names: (keyof Triggers)[]): { rules: Rule<Slagpit>[]; seen: [string, object][] } {
  const seen: [string, object][] = [];
  const on = Object.fromEntries(names.map((name) => [name, (args: object) => void seen.push([name, args])]));
  return { rules: [ruleOf({ on })], seen };
}

const DUEL = { map: ['. . .'], fighters: [{ at: 'A1' }, { at: 'C1', health: 1 }] };

describe('the moments', () => {
  test('a bout begins once, before its first round and spawn', () => {
    const { rules, seen } = watching('gameBegan', 'roundBegan', 'spawned', 'entered', 'turnBegan');
    const definition = withRules(slagpitGame, rules);
    const setup = createSetup(definition, { seed: 1, rules: ['trial'], settings: { randomSpawns: true } });
    Game.start(new Edition(definition, setup), setup.seed);
    expect(seen.map(([name]) => name)).toEqual(['gameBegan', 'roundBegan', 'spawned', 'entered', 'turnBegan']);
  });

  test('the tide is the pour, and comes only in its round', () => {
    const { rules, seen } = watching('roundEnded', 'roundBegan', 'tideBegan', 'wounded', 'tideEnded');
    const bout = scene({ map: ['. . ='], fighters: [{ at: 'A1' }, { at: 'C1' }], round: 2, rules }).endTurn(3);
    bout.roll(1, 1, 1, 1, 1, 1).endTurn();
    expect(seen).toMatchObject([
      ['roundEnded', { round: 2 }],
      ['roundBegan', { round: 3 }],
      ['roundEnded', { round: 3 }],
      ['roundBegan', { round: 4 }],
      ['tideBegan', { round: 4 }],
      ['wounded', { seat: 1, wounds: 1 }],
      ['tideEnded', { round: 4 }],
    ]);
  });

  test('a frag is an attack, a death and a kill', () => {
    const { rules, seen } = watching('attacked', 'fragged', 'killed');
    scene({ ...DUEL, rules, rolls: [3, 3, 6, 6, 1, 1] }).fire('C1');
    expect(seen).toMatchObject([
      ['attacked', { seat: 0, targets: [2] }],
      ['fragged', { seat: 1, by: 0 }],
      ['killed', { seat: 1, by: 0 }],
    ]);
  });

  test('a self-frag is no kill', () => {
    const { rules, seen } = watching('attacked', 'died', 'killed');
    scene({ map: ['. . . .'], fighters: [{ at: 'A1', weapons: ['last-shift-vest'] }, { at: 'D1' }], rules }).fire('A1');
    expect(seen.map(([name]) => name)).toEqual(['attacked', 'died']);
  });

  test('a card is found, gained and spent', () => {
    const { rules, seen } = watching('searched', 'cardGained', 'cardSpent');
    const bout = scene({ ...DUEL, map: ['C . .'], deck: ['stim', 'plate'], rules });
    bout.choose({ type: 'open-crate' }).choose({ type: 'keep', card: 'stim' }).choose({ type: 'stim' });
    expect(seen).toEqual([
      ['cardGained', { seat: 0, card: 'stim' }],
      ['searched', { seat: 0, square: 0 }],
      ['cardSpent', { seat: 0, card: 'stim' }],
    ]);
  });
});

describe('the modifiers', () => {
  test('a cost on a free action is shown, taken, and named when it cannot be paid', () => {
    const rules = [ruleOf({ modify: { cost: (cost, { type }) => (type === 'move' ? 2 : cost) } })];
    const bout = scene({ ...DUEL, rules });
    expect(bout.preview({ type: 'move' }).heat).toBe(2);
    expect(bout.move('B1').world.turn.heat).toBe(0);
    expect(bout.whyNot('move')).toBe('It takes 2 heat, and you have none left.');
  });

  test('a weapon may be made free', () => {
    const rules = [ruleOf({ modify: { cost: (cost, { card }) => (card === 'rivet-gun' ? 0 : cost) } })];
    const bout = scene({ ...DUEL, heat: 0, rules });
    expect(bout.preview({ type: 'fire' }).heat).toBe(0);
    expect(bout.fire('C1').world.turn.heat).toBe(0);
  });

  function botBout(cost: (heat: number, action: { type: string }) => number) {
    const definition = withRules(slagpitGame, [ruleOf({ modify: { cost } })]);
    const setup = createSetup(definition, { seed: 1, rules: ['trial'], seats: ['heuristic', 'heuristic'] });
    const game = Game.start(new Edition(definition, setup), setup.seed);
    playOut(game, Rng.from(1));
    return game;
  }

  test.each([
    ['all is free', () => 0],
    ['moving takes heat', (heat: number, { type }: { type: string }) => (type === 'move' ? 1 : heat)],
  ])('bots still frag each other where %s', (_name, cost) => {
    expect(botBout(cost).world.fighters.some(({ frags }) => frags > 0)).toBe(true);
  });

  test('bots finish a bout in which every action costs more', () => {
    expect(botBout((heat) => heat + 1).outcome).not.toBeNull();
  });

  test('a smaller hand is shown, and makes a fighter give gear up', () => {
    const fighters = [{ at: 'A1', gear: ['plate'] }, { at: 'C1' }];
    const bout = scene({
      ...DUEL,
      fighters,
      loot: { A1: ['blood'] },
      rules: [ruleOf({ modify: { handSize: () => 1 } })],
    });
    expect(bout.view(0).world.fighters[0]?.handSize).toBe(1);
    expect(bout.choose({ type: 'take' }).choose({ type: 'shed', card: 'blood' }).me.gear).toEqual(['plate']);
  });

  test('a rule’s weapon is in the deck, on show, and can be fired', () => {
    const lance = { name: 'lance', kind: 'lance', dice: 3, heat: 1, pierces: 1, copies: 5, text: '' };
    const rules = [ruleOf({ modify: { items: (items) => ({ ...items, lance }) } })];
    const fighters = [{ at: 'A1', weapons: ['lance'] }, { at: 'C1' }];
    const bout = scene({ ...DUEL, fighters, edges: { 'B1 east': 'wall' }, rules });
    expect(bout.world.deck.draw.filter((card) => card === 'lance')).toHaveLength(5);
    expect(bout.view(0).world.weapons.lance).toEqual(lance);
    expect(bout.choices({ type: 'fire' })).toEqual([{ type: 'fire', slot: 1, target: 2 }]);
  });

  test('a map hook that reads the world is stopped, under its earlier name too', () => {
    const rules = [ruleOf({ modify: { brink: (source, _args, { game }) => (game.world.round > 1 ? null : source) } })];
    expect(() => scene({ ...DUEL, edges: { 'A1 east': 'wall' }, rules })).toThrow(/trial.*reads "game\.world"/s);
  });

  test('a hint of the wrong shape is stopped', () => {
    const rules = [ruleOf({ hints: () => [{ type: 'goal', square: 1 } as never] })];
    expect(() => scene({ ...DUEL, rules }).game.hints(0)).toThrow(/trial.*wrong shape.*worth/s);
  });
});
