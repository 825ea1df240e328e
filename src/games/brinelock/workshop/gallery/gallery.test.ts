import { describe, expect, test } from 'vitest';
import { createSetup, Edition, Game, Rng, viewOf } from '../../../../kernel/index.ts';
import { brinelockGame } from '../../index.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { workshop } from '../index.ts';

const ruleOf = (id: string) => workshop.compile(workshop.gallery.find((rule) => rule.id === id));
const play = (id: string, spec: SceneSpec = {}, options?: object) =>
  scene({ rules: [ruleOf(id)], options: options && { [id]: { ...options } }, ...spec });
type Dive = ReturnType<typeof play>;

const counts = (dive: Dive, id: string, seat = 0) => dive.view(seat).rules[id]!.state.tallies.map(({ value }) => value);
const start = (id: string, request: object = {}) => {
  const setup = createSetup(brinelockGame, { seed: 1, rules: [id], ...request });
  return Game.start(new Edition(brinelockGame, setup), setup.seed);
};
const botChoice = ({ game, decision }: Dive) =>
  brinelockGame.heuristic!.choose({ decision, rng: Rng.from(1), imagine: () => game });

test('bigger hands: each draws 6, or what the option says', () => {
  expect(start('bigger-hands').world.crew.map(({ hand }) => hand.length)).toEqual([6, 6, 6]);
  expect(start('bigger-hands', { options: { 'bigger-hands': { cards: 8 } } }).world.crew[0]!.hand).toHaveLength(8);
});

test('loud guns: a shot adds a token, as its preview says, and melee adds none', () => {
  const dive = play('loud-guns', { here: { intruders: ['queen'] }, rolls: ['hit', 'hit'] });
  expect(dive.risks({ type: 'shoot' })).toMatchObject({ 'Add 1 noise token to the Bunkroom': 1 });
  expect(Object.keys(dive.risks({ type: 'melee' }))).toEqual(['Kill', 'Damage', 'A wound and contamination']);
  expect(dive.act('shoot').act('melee').room('here').noise).toBe(1);
});

describe('last stand', () => {
  const dying = (at: 'here' | 'far', wounds = 0) =>
    play('last-stand', {
      here: { intruders: ['breeder'] },
      crew: [{ wounds: 7 }, { at, wounds }],
      rolls: ['miss'],
    }).act('melee');

  test('the dead may deal 3 to all in their room', () => {
    const dive = dying('here').choose({ type: 'accept' });
    expect([dive.me.state, dive.intruders[0]!.damage, dive.crew(1).wounds]).toEqual(['dead', 3, 3]);
    expect(dying('here').choose({ type: 'decline' }).intruders[0]!.damage).toBe(0);
  });

  test('a bot does so unless it would kill a friend', () => {
    expect([botChoice(dying('far')), botChoice(dying('here', 5))]).toEqual([{ type: 'accept' }, { type: 'decline' }]);
  });
});

test('hide: for 1 card nothing attacks you until the next round, and previews know it', () => {
  const dive = play('hide', { here: { intruders: ['adult'] }, rolls: ['double'] }).act('hide:2');
  expect([dive.me.hand.length, dive.markers(), dive.view(0).world.intruders[0]!.attacks]).toEqual([4, ['hidden'], []]);
  expect(dive.risks({ type: 'move' })).not.toHaveProperty('The adult harms you as you leave');
  expect([dive.tide().me.wounds, dive.markers()]).toEqual([0, []]);
  expect(dive.log()).toContain('“Hide” stops an intruder’s attack.');
  expect(dive.tide().me.wounds).toBe(2);
});

describe('vent', () => {
  const spec: SceneSpec = { crew: [{ at: 'radio-room' }], far: { intruders: ['breeder'] } };

  test('it takes a working terminal, and deals 3 at the tide and no sooner', () => {
    expect(play('vent').whyNot('vent:3')).toBe('Only if their room has a working terminal.');
    const dive = play('vent', spec, { damage: 3 });
    expect(dive.preview({ type: 'vent:3', pick: dive.id('far') })).toMatchObject({ room: dive.id('far'), cost: 2 });
    expect(dive.act('vent:3', { pick: dive.id('far') }).intruders[0]!.damage).toBe(0);
    expect(dive.tide().intruders[0]!.damage).toBe(3);
    expect(dive.log().filter((line) => line.startsWith('A blast'))).toHaveLength(1);
  });

  test('a bot vents the room that an intruder is in', () => {
    const dive = play('vent', { ...spec, far: { intruders: ['adult', 'adult', 'adult', 'adult'] } });
    expect(botChoice(dive)).toEqual({ type: 'vent:3', pick: dive.id('far') });
  });
});

test('hatching eggs: a nest on level 4 gains an egg a round, and the third becomes a larva', () => {
  const dive = play('hatching-eggs', { opening: true });
  const [{ place }] = dive.view(0).markers;
  expect(place.room).toBeGreaterThanOrEqual(12);
  expect(dive.tide().tide().markers()).toEqual(['nest', 'eggs: 2']);
  expect([dive.tide().markers(), dive.intruders]).toMatchObject([['nest'], [{ kind: 'larva', room: place.room }]]);
});

describe('flamethrower', () => {
  const armed = (rolls = []) =>
    play('flamethrower', { here: { intruders: ['adult', 'breeder'] }, crew: [{ items: ['flamethrower:1'] }], rolls });

  test('it deals 2 to every intruder, lights the room on a hit, and is kept', () => {
    const dive = armed(['hit']);
    expect(dive.risks({ type: 'flamethrower:1' })['Set fire to their room']).toBeCloseTo(1 / 3);
    dive.act('flamethrower:1');
    expect([dive.intruders, dive.room('here').fire, dive.me.deeds]).toMatchObject([
      [{ damage: 2 }],
      true,
      { adult: 1 },
    ]);
    expect([dive.items(), dive.whyNot('flamethrower:1')]).toEqual([
      ['flamethrower:1'],
      'You have used it as often as you may.',
    ]);
    expect(armed(['graze']).act('flamethrower:1').room('here').fire).toBe(false);
  });

  test('two are in the red deck, its card has this game’s figures, and a bot fires it', () => {
    expect(start('flamethrower').world.decks.red.draw.filter((id) => id === 'flamethrower:1')).toHaveLength(2);
    const dive = play('flamethrower', { crew: [{ items: ['flamethrower:1'] }] }, { damage: 4 });
    expect(dive.view(0).world.crew[0]!.items[0]).toMatchObject({
      text: expect.stringContaining('by 4'),
      look: { icon: 'flamethrower' },
    });
    expect(botChoice(armed())).toEqual({ type: 'flamethrower:1' });
  });
});

test('thin air: 1 a round and 2 under water, wounds with none, and a refill in the Moon pool', () => {
  const crew = [{ at: 'next' }, { at: 'armory', items: ['rebreather'] }, { at: 'moon-pool' }] as const;
  expect(
    counts(
      play('thin-air', { crew, world: { floods: 1 } })
        .tide()
        .tide(),
      'thin-air',
    ),
  ).toEqual([8, 6, 9]);
  const dive = play('thin-air', {}, { fullTank: 1 });
  expect([dive.tide().me.wounds, dive.tide().me.wounds]).toEqual([0, 2]);
});

test('cartographers: it takes the place of an objective, and each room counts once', () => {
  const dive = play('cartographers', { opening: true, rolls: [6] }, { rooms: 2 });
  expect(botChoice(dive)).toEqual({ type: 'cartographers:2' });
  const goal = () => dive.view(0).world.objectives.map(({ title, have, met }) => [title, have, met])[1];
  expect([dive.act('cartographers:2').can({ type: 'cartographers:2' }), goal()]).toEqual([
    false,
    ['Cartographers', 1, false],
  ]);
  dive.move('next').act('cartographers:2');
  expect([goal(), dive.world.objectives.length]).toEqual([['Cartographers', 2, true], 2]);
});

test('second chance: two tokens each roll an attack again, for no more ammo', () => {
  const dive = play('second-chance', { here: { intruders: ['queen'] }, rolls: ['miss', 'miss', 'double', 'miss'] }).act(
    'shoot',
  );
  dive.choose({ type: 'accept' }).choose({ type: 'accept' });
  expect([dive.intruders[0]!.damage, dive.me.items[0]!.ammo, counts(dive, 'second-chance')]).toEqual([2, 3, [0]]);
  expect(dive.act('shoot').decision.kind).toBe('turn');
});

test('second chance: a bot spends one on a miss, when one hit would kill', () => {
  const dive = play('second-chance', { here: { intruders: ['larva'] }, rolls: ['miss'] }).act('shoot');
  expect(botChoice(dive)).toEqual({ type: 'accept' });
});

test('the fever: only you see yours, a pill lowers it, and what is left wounds you in round 3', () => {
  const arrange = (game) => void (game.state.rules['the-fever'].counts[2] = { 0: 3, 1: 0 });
  const dive = play('the-fever', { crew: [{}, {}], world: { round: 3 }, arrange }).act('the-fever:3');
  expect([counts(dive, 'the-fever'), counts(dive, 'the-fever', 1)]).toEqual([
    [2, undefined],
    [undefined, 0],
  ]);
  expect(dive.can({ type: 'the-fever:3' })).toBe(false);
  expect([dive.tide().me.wounds, dive.crew(1).wounds]).toEqual([2, 0]);
});

test.each([
  ['adult', 'hit', 1],
  ['adult', 'graze', 0],
  ['larva', 'hit', 0],
] as const)('acid blood: a dead %s and a %s wound all there by %i', (kind, face, wounds) => {
  const dive = play('acid-blood', { here: { intruders: [kind] }, crew: [{}, {}], rolls: ['double', face] }).act(
    'shoot',
  );
  expect([dive.me.wounds, dive.crew(1).wounds]).toEqual([wounds, wounds]);
});

test.each([
  ['miss', [0, 0, 0]],
  ['graze', [1, 0, 0]],
  ['hit', [0, 1, 0]],
  ['double', [0, 0, 1]],
] as const)('falling apart: after the tide, a %s leaves %j noise, malfunctions and fires', (face, left) => {
  const { rooms } = play('falling-apart', { rolls: [face] }).tide().world;
  expect(['noise', 'malfunction', 'fire'].map((part) => rooms.filter((room) => room[part]).length)).toEqual(left);
});

test('panic: an intruder that appears costs a card, and nobody leaves it carefully, even by a card', () => {
  const dive = play('panic', { crew: [{ hand: ['rest', 'rest', 'rest', 'repair', 'slip-past'] }], rolls: [1] }).move(
    'next',
  );
  expect(dive.choose({ type: 'discard', card: 'repair' }).me.hand).toEqual(['rest', 'rest', 'slip-past']);
  expect([dive.whyNot('move-carefully'), dive.can({ type: 'move' })]).toEqual([
    'The house rule “Panic” forbids it.',
    true,
  ]);
});

test.each([
  [3, 1, 1 / 6],
  [4, 2, 5 / 6],
])('adrenaline: with %i wounds a Hit deals %i', (wounds, damage, kill) => {
  const spec: SceneSpec = { here: { intruders: ['adult', 'queen'] }, crew: [{ wounds }], rolls: ['hit'] };
  const dive = play('adrenaline', spec);
  expect(dive.risks({ type: 'shoot', intruder: 1 }).Kill).toBeCloseTo(kill);
  expect(dive.act('shoot', { intruder: 2 }).intruders[1]!.damage).toBe(damage);
});

test('twin harpoon: both its dice count, and two copies keep their ammo apart', () => {
  const items = ['twin-harpoon:0', 'twin-harpoon:0'];
  const rolls = ['hit', 'double', 'miss', 'miss', 'miss', 'hit'] as const;
  const dive = play('twin-harpoon', { here: { intruders: ['queen'] }, crew: [{ items }], rolls });
  expect(dive.choices({ type: 'shoot' })).toHaveLength(1);
  dive.act('shoot').act('shoot').act('shoot');
  expect([dive.intruders[0]!.damage, dive.me.items.map(({ ammo }) => ammo)]).toEqual([4, [0, 1]]);
});

test('lucky coin: all can see it, and it saves its holder once', () => {
  const crew = [{ wounds: 7, items: ['lucky-coin:1'] }];
  const dive = play('lucky-coin', { here: { intruders: ['adult'] }, crew, rolls: ['double'] });
  expect(viewOf(dive.game, 'public').world.crew[0]!.items[0]!.title).toBe('Lucky coin');
  expect([dive.tide().me.wounds, dive.items(), dive.world.decks.yellow.discards]).toEqual([5, [], ['lucky-coin:1']]);
});

test('crawlways: you come out two rooms away, slimed, with no attack and no noise', () => {
  const dive = play('crawlways', { here: { intruders: ['adult'] } });
  expect(dive.can({ type: 'crawlways:1', pick: dive.id('next') })).toBe(false);
  dive.act('crawlways:1', { pick: dive.id('far') });
  expect([dive.me.room, dive.me.slimed, dive.me.wounds, dive.room('far').noise]).toEqual([dive.id('far'), true, 0, 0]);
});

test('bucket line: two in a room lower the gauge by 1', () => {
  expect(play('bucket-line').can({ type: 'bucket-line:1' })).toBe(false);
  expect(play('bucket-line', { crew: [{}, {}], world: { gauge: 3 } }).act('bucket-line:1').world.gauge).toBe(2);
});

test('mining charges: a blast of 5 that lets the water in, as its preview says', () => {
  const dive = play('mining-charges', { next: { intruders: ['queen'] }, crew: [{ items: ['mining-charges:1'] }] });
  expect(dive.risks({ type: 'use-item', room: dive.id('next') })).toEqual({
    '5 damage to the queen': 1,
    'Raise the water gauge by 1': 1,
  });
  dive.use('mining-charges:1', 'next');
  expect([dive.intruders[0]!.damage, dive.world.gauge, dive.items()]).toEqual([5, 1, []]);
});

test('scavenger: it is dealt in some dives, and counts its holder’s own searches in secret', () => {
  const dealt = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
    start('scavenger', { seed, mode: 'semi-co-op' }).world.crew.some(({ objective }) => objective === 'scavenger:1'),
  );
  expect(new Set(dealt)).toEqual(new Set([true, false]));
  const crew = [{ objective: 'scavenger:1' }, { objective: 'trophy' }];
  const dive = play('scavenger', { mode: 'semi-co-op', crew, here: { kind: 'armory', searches: 2 } });
  dive.act('search').choose({ type: 'keep' }).act('search').choose({ type: 'keep' });
  expect([0, 1].map((seat) => dive.view(seat).world.crew[0]!.objective)).toMatchObject([
    { have: 1, need: 5 },
    undefined,
  ]);
});
