import { describe, expect, test } from 'vitest';
import { botStream } from '../../../bots/play.ts';
import { defineRule, type Rule, type RuleSpec } from '../../../kernel/index.ts';
import { brinelockGame } from '../index.ts';
import { scene, type Scene } from '../scene.ts';
import { blast } from './fire.ts';
import { wound } from './harm.ts';
import { hooks } from './hooks.ts';
import { brinelock, type Brinelock } from './kit.ts';

const trial = (code: Partial<RuleSpec<Brinelock, unknown, unknown>>): Rule<Brinelock> =>
  defineRule(brinelock, { id: 'trial', title: 'Trial', text: 'A trial.', credit: 'Us', ...code });

/** A rule that notes these moments, or all of them. */
function witness(names = Object.keys(hooks.on)): { rules: Rule<Brinelock>[]; heard: [string, object][] } {
  const heard: [string, object][] = [];
  const on = Object.fromEntries(names.map((name) => [name, (args: object) => void heard.push([name, { ...args }])]));
  return { rules: [trial({ on })], heard };
}

const botChoice = ({ game, decision }: Scene): unknown =>
  brinelockGame.heuristic!.choose({ decision, rng: botStream(1), imagine: () => game });

describe('moments', () => {
  test('a round tells of its start, its turns, its tide and its end, in order', () => {
    const { rules, heard } = witness();
    scene({ rules, opening: true }).pass();
    expect(heard.map(([name]) => name).join(' ')).toBe(
      'gameBegan roundBegan turnBegan passed turnEnded tideBegan tideEnded roundEnded roundBegan turnBegan',
    );
  });

  test('a fight tells of the entry, the spawning, the attack and the kill', () => {
    const { rules, heard } = witness(['entered', 'spawned', 'attacked', 'killed']);
    scene({ rules, rolls: [1, 'double'] })
      .move('next')
      .act('shoot');
    expect(heard).toMatchObject([
      ['entered', { seat: 0, room: 5 }],
      ['spawned', { intruder: 1, kind: 'adult', room: 5 }],
      ['attacked', { seat: 0, intruder: 1, weapon: 'rivet-gun' }],
      ['killed', { by: 0, kind: 'adult', room: 5 }],
    ]);
  });

  test('a grenade is found and spent, and its thrower is blamed for a death', () => {
    const { rules, heard } = witness(['searched', 'cardGained', 'cardSpent', 'wounded', 'died']);
    const crew = [{ at: 'next' as const }, { wounds: 7 }];
    const dive = scene({ rules, crew, next: { searches: 1 }, decks: { red: ['grenade', 'ammo'] } });
    dive.act('search').choose({ type: 'keep', item: 'grenade' }).pass().use('grenade', 'here');
    expect(heard).toMatchObject([
      ['cardGained', { seat: 0, card: 'grenade' }],
      ['searched', { seat: 0, room: 5 }],
      ['cardSpent', { seat: 0, card: 'grenade' }],
      ['wounded', { seat: 1, wounds: 2, cause: 'blast' }],
      ['died', { seat: 1, by: 0 }],
    ]);
  });

  test('the names of the first release are still heard', () => {
    const names = ['diveBegins', 'crewEnters', 'intruderKilled'];
    const { rules, heard } = witness(names);
    const dive = scene({ rules, opening: true, next: { intruders: ['larva'] }, rolls: ['hit'] });
    dive.move('next').act('shoot');
    expect(heard.map(([name]) => name)).toEqual(names);
  });

  test('an attack whose target a rule has killed first is not rolled', () => {
    const rule = trial({ on: { attacked: ({ room, seat }, { game }) => blast(game, room, 2, seat) } });
    const dive = scene({ rules: [rule], here: { intruders: ['adult'] } }).act('shoot');
    expect(dive.intruders).toEqual([]);
    expect(dive.events.filter(({ type }) => type === 'roll')).toEqual([]);
  });

  test('a chain of deaths kills each figure once', () => {
    const rule = trial({
      on: {
        killed: ({ room }, { game }) => blast(game, room, 1, null),
        wounded: ({ seat, cause }, { game }) => void (cause === 'blast' && wound(game, seat, 8, 'fire')),
      },
    });
    const crew = [{ items: ['grenade'] }, { at: 'next' as const, wounds: 7 }];
    const dive = scene({ rules: [rule], crew, next: { intruders: ['larva', 'larva'] }, far: { intruders: ['adult'] } });
    dive.use('grenade', 'next');
    expect(dive.intruders.map(({ kind }) => kind)).toEqual(['adult']);
    expect(dive.events.filter(({ type }) => type === 'died')).toHaveLength(1);
  });
});

describe('modifiers', () => {
  const priced = (wanted: string, cards: number): Rule<Brinelock>[] => [
    trial({ modify: { cost: (cost, { type }) => (type === wanted ? cards : cost) } }),
  ];

  test('a cost is shown, paid, and bars one who has too few cards', () => {
    const dive = scene({ rules: priced('search', 3), here: { kind: 'stores', searches: 2 } });
    expect(dive.preview({ type: 'search' }).cost).toBe(3);
    dive.act('search').choose({ type: 'keep' });
    expect(dive.me.hand).toHaveLength(2);
    expect(dive.whyNot('search')).toBe('You have too few cards to pay for it.');
  });

  test('an action that is made free needs no card, and passing cannot be charged for', () => {
    expect(scene({ rules: priced('move', 0), crew: [{ hand: [] }], rolls: [6] }).move('next').me.room).toBe(5);
    expect(scene({ rules: priced('pass', 9) }).preview({ type: 'pass' }).cost).toBe(0);
  });

  test('the odds of an attack count the cards that its cost leaves for a Graze', () => {
    const spec = { here: { intruders: ['adult' as const] }, crew: [{ hand: ['rest', 'rest'] }] };
    expect(scene(spec).risks({ type: 'shoot' }).Damage).toBeCloseTo(5 / 6);
    expect(scene({ ...spec, rules: priced('shoot', 2) }).risks({ type: 'shoot' }).Damage).toBeCloseTo(2 / 6);
  });

  test('a bot weighs a cost', () => {
    const spec = { here: { intruders: ['adult' as const] } };
    expect(botChoice(scene(spec))).toMatchObject({ type: 'shoot' });
    expect(botChoice(scene({ ...spec, rules: priced('shoot', 5) }))).not.toMatchObject({ type: 'shoot' });
  });

  test('a hand size is shown and drawn up to', () => {
    const dive = scene({ rules: [trial({ modify: { handSize: (cards) => cards + 1 } })] }).tide();
    expect(dive.me.hand).toHaveLength(6);
    expect(dive.view(0).world.crew[0]!.handSize).toBe(6);
  });

  test('noise changes the odds that are shown, and the roll', () => {
    const dive = scene({ rules: [trial({ modify: { noise: (highest) => highest + 3 } })], rolls: [4] });
    expect(dive.risks({ type: 'move', room: 5 })['An intruder appears']).toBeCloseTo(4 / 6);
    expect(dive.move('next').intruders).toHaveLength(1);
  });

  test('the copies of a new item are shuffled into its deck', () => {
    const lamp = { title: 'Lamp', text: 'It glows.', worth: 1, colour: 'green', copies: 3 } as const;
    const dive = scene({ rules: [trial({ modify: { items: (items) => ({ ...items, lamp }) } })] });
    expect(dive.world.decks.green.draw.filter((item) => item === 'lamp')).toHaveLength(3);
  });

  test('an objective of the wrong shape is refused', () => {
    const rule = trial({ modify: { objectives: (all) => ({ ...all, mine: { title: 'Mine', text: '' } as never }) } });
    expect(() => scene({ rules: [rule] })).toThrow(/trial.*mine\.progress/s);
  });
});

describe('hints', () => {
  const hinted = (hint: object): Scene => scene({ rules: [trial({ hints: () => [hint as never] })] });

  test.each([
    { type: 'choice', choice: 'bang', worth: 500 },
    { type: 'goal', room: 4, choice: { type: 'bang' }, worth: 500 },
    { kind: 'do', choice: { type: 'bang' }, worth: 500 },
    { kind: 'do', room: 4, choice: { type: 'bang' }, worth: 500 },
  ])('a bot follows %j', (hint) => expect(botChoice(hinted(hint))).toMatchObject({ type: 'bang' }));

  test.each([
    [{ type: 'goal', worth: 5 }, /room: this is missing/],
    [{ type: 'keep-of', room: 1, worth: 5 }, /keep-off/],
    [{ kind: 'do', choice: { type: 'bang' } }, /worth: this is missing/],
  ])('%j is refused', (hint, why) => expect(() => botChoice(hinted(hint))).toThrow(why));
});
