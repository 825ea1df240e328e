// The words that the gallery and the remixes leave untried, and the secrets that none may tell.
import { describe, expect, test } from 'vitest';
import { MARKER_ICONS } from '../../../art/brinelock/index.ts';
import { createSetup, Edition, Game, Rng } from '../../../kernel/index.ts';
import { brinelockGame } from '../index.ts';
import { scene, type Scene, type SceneSpec } from '../scene.ts';
import { workshop } from './index.ts';

const ruleOf = (clauses: unknown[]) => ({
  format: 'overrule-rule',
  version: 1,
  game: 'brinelock',
  id: 'trial',
  title: 'Trial',
  clauses,
});
const play = (clauses: unknown[], spec: SceneSpec = {}) =>
  scene({ rules: [workshop.compile(ruleOf(clauses))], ...spec });
const when = (moment: unknown, then: unknown, more = {}) => ({ word: 'when', moment, then, ...more });
const action = (then: unknown, more = {}) => ({
  word: 'action',
  name: 'Try',
  cost: 0,
  timing: ['combat'],
  then,
  ...more,
});
const onMe = (word: string, more = {}) => ({ word, who: 'player', ...more });
const onRoom = (word: string, more = {}) => ({ word, where: 'their-room', ...more });
const onAll = (word: string, more = {}) => ({ word, which: { word: 'every-intruder' }, ...more });
const named = (name: string) => ({ word: 'named-card', name });
const pool = { word: 'room-named', room: 'moon-pool' };
const hurt = onMe('wound', { amount: 1 });
const fight: SceneSpec = { here: { intruders: ['breeder'] } };

test('every picture that an author may pick can be drawn', () => {
  expect(Object.keys(workshop.dialect.icons).filter((name) => !MARKER_ICONS[name])).toEqual([]);
});

test.each<[object | string, SceneSpec, (dive: Scene) => unknown, unknown]>([
  [onMe('draw', { amount: 2 }), {}, ({ me }) => me.hand.length, 7],
  [onMe('infest'), {}, ({ me }) => me.larva, 5],
  [onMe('cure'), { crew: [{ larva: 2 }] }, ({ me }) => me.larva, 0],
  [onMe('contaminate'), {}, ({ me }) => me.deck.discards, ['contamination']],
  [onMe('move', { to: pool }), { ...fight, rolls: ['double', 6] }, ({ me }) => [me.room, me.wounds], [0, 3]],
  [onMe('roll-noise'), { rolls: [1] }, ({ intruders }) => intruders.length, 1],
  [onMe('search'), { here: { kind: 'armory', searches: 1 } }, ({ decision }) => decision.kind, 'keep'],
  [onMe('search'), {}, ({ decision }) => decision.kind, 'turn'],
  [
    onMe('scout', { amount: 1 }),
    { far: { token: { searches: 1, symbol: 'fire' } } },
    (dive) => dive.room('far').known,
    1,
  ],
  [onMe('make-pass'), { crew: [{}, {}] }, ({ me }) => me.passed, true],
  [onMe('lose'), {}, ({ game }) => game.outcome?.winners, []],
  [onMe('change-ammo', { how: 'raise', amount: 3 }), {}, ({ me }) => me.items[0]!.ammo, 5],
  [onMe('change-ammo', { how: 'lower', amount: 9 }), {}, ({ me }) => me.items[0]!.ammo, 0],
  [onRoom('leave-card', { card: named('speargun') }), {}, (dive) => dive.floor(), ['speargun']],
  [onRoom('restock', { amount: 2 }), { here: { kind: 'armory' } }, (dive) => dive.room('here').searches, 2],
  [onRoom('restock', { amount: 2 }), {}, (dive) => dive.room('here').searches, 0],
  [onRoom('put-turret', { status: 'red' }), {}, (dive) => dive.room('here').turret?.status, 'red'],
  [onRoom('put-out-fire'), { here: { fire: true } }, (dive) => dive.room('here').fire, false],
  [
    onMe('turn-up', { where: 'everywhere' }),
    { far: { token: { searches: 1, symbol: 'fire' } } },
    (dive) => dive.room('far').fire,
    true,
  ],
  [onAll('lure', { to: 'their-room' }), { far: { intruders: ['adult'] } }, ({ intruders }) => intruders[0]!.room, 5],
  [onAll('provoke'), { ...fight, rolls: ['hit'] }, ({ me }) => me.wounds, 2],
  [onAll('remove'), fight, ({ world, me }) => [world.brood.breeder, me.deeds], [1, {}]],
  [
    { word: 'revive', who: 'whole-crew', amount: 9 },
    { crew: [{}, {}], arrange: ({ world }) => void (world.crew[1]!.state = 'dead') },
    ({ world }) => world.crew.map(({ state, wounds }) => [state, wounds]),
    [
      ['inside', 0],
      ['inside', 7],
    ],
  ],
  [
    { word: 'seal-passage', from: 'their-room', to: 'everywhere' },
    {},
    (dive) => dive.view(0).world.rooms[4]!.exits,
    [0],
  ],
  [
    [
      { word: 'seal-passage', from: 'their-room', to: 'everywhere' },
      { word: 'open-passage', from: 'their-room', to: { word: 'places-walled-off', of: 'their-room' } },
    ],
    {},
    (dive) => dive.view(0).world.rooms[4]!.exits,
    [8, 5, 0],
  ],
  ['flood', { world: { gauge: 2 } }, ({ world }) => [world.floods, world.gauge], [1, 0]],
  ['flood', { world: { floods: 3 } }, ({ me }) => me.death, 'station'],
  ['free-winch', {}, ({ world }) => world.bell.winchFree, true],
])('the effect %j', (effect, spec, read, expected) => {
  expect(read(play([action(effect)], spec).act('trial:0'))).toEqual(expected);
});

test('an item that a rule gives is extra, and never joins a deck', () => {
  const dive = play([action(onMe('give', { card: named('grenade') }))])
    .act('trial:0')
    .use('grenade', 'next');
  expect([dive.items(), dive.world.decks.red.discards]).toEqual([['rivet-gun'], []]);
});

test('a room that has been left is the one behind', () => {
  const dive = play([when('leaves', { word: 'start-fire', where: 'here' })]);
  expect(dive.risks({ type: 'move-carefully' })).toEqual({ 'Set fire to the Bunkroom': 1 });
  expect([dive.moveCarefully('next').room('here').fire, dive.room('next').fire]).toEqual([true, false]);
});

describe('a dial', () => {
  const raise = (value: unknown, amount = 1) => [{ word: 'change', value, how: 'raise', amount }];

  test('changes what happens, and the preview with it', () => {
    expect(play(raise('hand-size')).tide().me.hand).toHaveLength(6);
    expect(play(raise({ word: 'action-cost', actions: ['move'] }, 2)).move('next').me.hand).toHaveLength(2);
    expect(play(raise('noise-danger', 2)).risks({ type: 'move' })).toEqual({ 'An intruder appears': 0.5 });
    const searched = play(raise('items-kept'), {
      here: { kind: 'armory', searches: 1 },
      decks: { red: ['ammo', 'grenade'] },
    });
    expect(searched.act('search').items()).toEqual(['rivet-gun', 'ammo', 'grenade']);
    const blasted = play(raise({ word: 'wounds-taken', causes: ['blast'] }), { crew: [{ items: ['grenade'] }] });
    expect(blasted.risks({ type: 'use-item', room: blasted.id('here') })).toEqual({ '3 wounds to Ada': 1 });
    expect(blasted.use('grenade', 'here').me.wounds).toBe(3);
    expect(play(raise('healing-done'), { crew: [{ wounds: 3 }] }).act('room-action').me.wounds).toBe(1);
    const wet = play(raise({ word: 'water-rise', faces: ['double'] }), { world: { round: 3 }, rolls: ['double'] });
    expect([wet.view(0).world.water.floodChance, wet.tide().world.floods]).toEqual([1 / 6, 1]);
  });

  test('that makes every action free does not keep a bot from passing', () => {
    const free = { word: 'replace', value: { word: 'action-cost' }, amount: 0 };
    const own = [
      ruleOf([
        free,
        action(onMe('draw-item', { deck: 'red' })),
        when('turn-ends', onMe('drop-down-to', { amount: 0 })),
      ]),
    ];
    const setup = createSetup(brinelockGame, { seed: 1, mode: 'solo', rules: ['trial'], own });
    const game = Game.start(new Edition(brinelockGame, setup), 1);
    for (let turns = 0; game.world.round < 2 && !game.outcome && turns < 500; turns++) {
      const decision = game.decisions[0]!;
      game.choose(decision, brinelockGame.heuristic!.choose({ decision, rng: Rng.from(1), imagine: () => game }));
    }
    expect(game.world.round).toBe(2);
  });
});

test.each<[string, SceneSpec, (dive: Scene) => unknown, unknown[]]>([
  ['would-spawn', { rolls: [1] }, (dive) => dive.move('next').intruders.length, [1, 0]],
  ['would-be-slimed', { next: { slime: true } }, (dive) => dive.moveCarefully('next').me.slimed, [true, false]],
  ['would-be-shot', { next: { turret: 'red' } }, (dive) => dive.moveCarefully('next').me.wounds, [1, 0]],
  ['would-hunt', { far: { intruders: ['adult'] } }, (dive) => dive.tide().intruders[0]!.room, [5, 6]],
  ['would-be-infested', { here: { intruders: ['larva'] }, rolls: ['hit'] }, (dive) => dive.tide().me.larva, [5, 0]],
  [
    'would-catch-fire',
    { crew: [{ items: ['molotov'] }] },
    (dive) => dive.use('molotov', 'next').room('next').fire,
    [true, false],
  ],
  ['would-flood', { world: { round: 3, gauge: 3 }, rolls: ['hit'] }, (dive) => dive.tide().world.floods, [1, 0]],
])('a rule can stop %s', (threat, spec, read, expected) => {
  expect([read(scene(spec)), read(play([{ word: 'instead', threat }], spec))]).toEqual(expected);
});

describe('an effect in the middle of', () => {
  test('a move leaves the mover out of the rest of it', () => {
    const thrown = when('enters', onMe('push', { to: pool }), {
      if: { word: 'room-is', place: 'here', state: 'turret' },
    });
    const dive = play([thrown], { next: { turret: 'red' }, rolls: [1] }).move('next');
    expect([dive.me.room, dive.me.wounds, dive.unrolled]).toEqual([0, 0, [1]]);
  });

  test('an attack ends it, if it takes the target away', () => {
    const dive = play([when('rolls-attack', onAll('retreat'))], { ...fight, rolls: ['double'] }).act('shoot');
    expect([dive.intruders[0]!.damage, dive.decision.kind]).toEqual([0, 'turn']);
  });

  test('an attack can have it rolled again three times, and no more', () => {
    const rolls = ['miss', 'miss', 'miss', 'hit', 'double'] as const;
    const dive = play([when('rolls-attack', 'roll-again')], { ...fight, rolls }).act('shoot');
    expect([dive.intruders[0]!.damage, dive.unrolled]).toEqual([1, ['double']]);
  });
});

describe('a preview', () => {
  const inArmory = { if: { word: 'room-kind', place: 'their-room', rooms: ['armory'] } };
  const token = { searches: 2, symbol: 'none' } as const;
  const careful = { type: 'move-carefully', room: 5 };

  test('tells what a move or a pass would set off', () => {
    expect(play([when('enters', hurt, inArmory)], { next: { kind: 'armory' } }).risks(careful)).toEqual({
      'Wound Ada by 1': 1,
    });
    expect(play([when('turns-up', hurt)], { next: { token } }).risks(careful)).toEqual({ 'Wound Ada by 1': 1 });
    const chance = { word: 'roll-attack-die', on: ['graze'], then: hurt };
    expect(play([when('passes', chance)]).risks({ type: 'pass' })).toEqual({ 'Wound Ada by 1': 0.5 });
  });

  test('says nothing that hangs on a face-down room, which then acts all the same', () => {
    const dive = play([when('enters', hurt, inArmory)], { next: { kind: 'armory', token } });
    expect([dive.risks(careful), dive.moveCarefully('next').me.wounds]).toEqual([{}, 1]);
  });
});

describe('a secret', () => {
  const grenade: SceneSpec = { crew: [{ items: ['grenade'] }] };

  test('room is of no kind, and has no terminal', () => {
    const spec: SceneSpec = { next: { kind: 'radio-room', token: { searches: 2, symbol: 'none' } } };
    const noise = (where: unknown) => ({ word: 'add-noise', where, amount: 1 });
    const effects = [
      noise({ word: 'room-named', room: 'radio-room' }),
      noise({ word: 'rooms-that', state: 'terminal' }),
    ];
    expect(
      play([action(effects)], spec)
        .act('trial:0')
        .room('next').noise,
    ).toBe(0);
  });

  test('item is not held, taken or named as far as a rule can tell', () => {
    const ifHeld = { word: 'if', if: onMe('holds', { card: named('grenade') }), then: hurt };
    const dive = play([action([ifHeld, onMe('discard', { card: named('grenade') })])], grenade).act('trial:0');
    expect([dive.me.wounds, dive.items()]).toEqual([0, ['grenade']]);
    const isGrenade = { if: { word: 'same-card', one: 'card', other: named('grenade') } };
    const clauses = [action(onMe('draw-item', { deck: 'red' })), when('gains-card', hurt, isGrenade)];
    expect(play(clauses, { decks: { red: ['grenade'] } }).act('trial:0').me.wounds).toBe(0);
  });

  test('item may open an action to its holder, or pay for one, and nothing else may ask', () => {
    const has = { if: { word: 'holds-secretly', card: named('grenade') } };
    expect([grenade, {}].map((spec) => play([action(hurt, has)], spec).can({ type: 'trial:0' }))).toEqual([
      true,
      false,
    ]);
    expect(play([action(hurt, { uses: 'grenade' })], grenade).act('trial:0').world.decks.red.discards).toEqual([
      'grenade',
    ]);
    expect(workshop.check(ruleOf([when('passes', hurt, has)])).problems[0]!.message).toMatch(/is a secret/);
  });
});

test('a clause that acts once a round does so again in the next', () => {
  const limit = { word: 'times-per', times: 1, per: 'round' };
  const clauses = [action(hurt), when('is-wounded', onMe('heal', { amount: 1 }), { limit })];
  const dive = play(clauses).act('trial:0').act('trial:0');
  expect([dive.me.wounds, dive.tide().act('trial:0').me.wounds]).toEqual([1, 1]);
});

test('a death that is averted once a game is not averted twice', () => {
  const spared = { word: 'instead', threat: 'would-die', limit: { word: 'times-per', times: 1, per: 'game' } };
  const dive = play([action(hurt), spared], { crew: [{ wounds: 7 }] });
  expect([dive.act('trial:0').me.state, dive.act('trial:0').me.state]).toEqual(['inside', 'dead']);
});

test.each([
  ['shoot', 2],
  ['melee', 1],
])('with a bonus for shots alone, a Hit to %s deals %i', (type, damage) => {
  const bonus = {
    word: 'change',
    value: 'attack-damage',
    if: { word: 'attack-is', kind: 'shot' },
    how: 'raise',
    amount: 1,
  };
  expect(play([bonus], { ...fight, rolls: ['hit'] }).act(type).intruders[0]!.damage).toBe(damage);
});

test('a flood gives the rooms of its level', () => {
  const dive = play([action('flood'), when('floods', { word: 'add-noise', where: 'that-level', amount: 1 })]).act(
    'trial:0',
  );
  expect(dive.world.rooms.flatMap(({ noise }, room) => (noise > 0 ? room : []))).toEqual([12, 13, 14, 15]);
});

test('cards that a rule has someone draw are in the log', () => {
  expect(
    play([action(onMe('draw', { amount: 2 }))])
      .act('trial:0')
      .log(),
  ).toContainEqual(expect.stringMatching(/draws 2 cards\.$/));
});
