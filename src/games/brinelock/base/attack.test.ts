import { describe, expect, test } from 'vitest';
import { scene, type Scene, type SceneCrew, type SceneSpec } from '../scene.ts';

const facing = (spec: SceneSpec = {}) => scene({ here: { intruders: ['breeder'] }, ...spec });
const damage = (dive: ReturnType<typeof scene>) => dive.intruders[0]!.damage;

test.each([
  ['miss', 0],
  ['hit', 1],
  ['double', 2],
])('a shot spends 1 ammo, and %s deals %i', (face, dealt) => {
  const dive = facing().roll(face).act('shoot');
  expect([damage(dive), dive.me.items[0]!.ammo, dive.me.wounds]).toEqual([dealt, 3, 0]);
});

test('a Graze deals 1 for a discard, which the warden need not make when shooting', () => {
  const grazed = () => facing().roll('graze').act('shoot');
  expect([damage(grazed().choose({ type: 'press' })), damage(grazed().choose({ type: 'hold-back' }))]).toEqual([1, 0]);
  expect(
    damage(
      facing({ crew: [{ role: 'warden' }] })
        .roll('graze')
        .act('shoot'),
    ),
  ).toBe(1);
});

test('a melee that deals nothing is a wound and a contamination card, unless its card is safe', () => {
  expect(facing().roll('miss').act('melee').me).toMatchObject({
    wounds: 1,
    deck: { discards: ['rest', 'contamination'] },
  });
  expect(
    facing({ crew: [{ hand: ['baton'] }] })
      .roll('miss')
      .act('play-card').me.wounds,
  ).toBe(0);
});

test('the bonuses of a card and a weapon add up, on an attack that deals damage', () => {
  const aimed = (face: string) =>
    facing({ crew: [{ hand: ['aimed-shot'], items: ['speargun'] }] })
      .roll(face)
      .act('play-card');
  expect([damage(aimed('hit')), damage(aimed('miss'))]).toEqual([3, 0]);
});

test('the odds shown count a Graze only with a card to spare', () => {
  const odds = (hand: string[]) => scene({ here: { intruders: ['adult'] }, crew: [{ hand }] }).risks({ type: 'shoot' });
  expect([odds(['rest']), odds(['rest', 'rest'])]).toEqual([
    { Kill: 1 / 6, Damage: 2 / 6 },
    { Kill: 1 / 6, Damage: 5 / 6 },
  ]);
});

test("a killed intruder's card goes back into the brood deck, but not the queen's", () => {
  const dive = scene({
    brood: {},
    next: { intruders: ['adult', 'queen'] },
    crew: [{ items: ['depth-charge', 'depth-charge'] }],
  });
  dive.use('depth-charge', 'next').use('depth-charge', 'next');
  expect([dive.intruders, dive.world.brood]).toEqual([[], { larva: 0, adult: 1, breeder: 0, queen: 0 }]);
});

test('a grenade deals 2 to each figure and destroys a turret, and a molotov deals 1 and starts a fire', () => {
  const thrown = (item: string) =>
    scene({ next: { intruders: ['queen'], turret: 'green' }, crew: [{ items: [item] }, { at: 'next' }] }).use(
      item,
      'next',
    );
  expect([damage(thrown('grenade')), thrown('grenade').crew(1).wounds, thrown('grenade').room('next').turret]).toEqual([
    2,
    2,
    null,
  ]);
  expect([damage(thrown('molotov')), thrown('molotov').room('next').fire]).toEqual([1, true]);
});

test.each([
  ['adult', [0, 0, 1, 2]],
  ['breeder', [0, 1, 2, 3]],
  ['queen', [0, 1, 2, 3]],
] as const)("the %s's attack wounds %j, with contamination on Graze and slime on Hit", (kind, wounds) => {
  const victims = ['miss', 'graze', 'hit', 'double'].map(
    (face) =>
      scene({ here: { intruders: [kind] } })
        .roll(face)
        .tide().me,
  );
  expect(victims.map((me) => me.wounds)).toEqual(wounds);
  expect(victims.map((me) => me.deck.discards.includes('contamination'))).toEqual([false, true, false, false]);
  expect(victims.map((me) => me.slimed)).toEqual([false, false, true, false]);
});

test('an intruder attacks whoever holds the fewest cards, the earliest seat on a tie, and the queen everyone', () => {
  const crew = [{}, { hand: ['rest'] }, { hand: ['rest'] }];
  const wounds = (kind: 'adult' | 'queen') =>
    scene({ crew, here: { intruders: [kind] }, rolls: ['double', 'hit', 'graze'] })
      .tide()
      .world.crew.map((each) => each.wounds);
  expect([wounds('adult'), wounds('queen')]).toEqual([
    [0, 2, 0],
    [3, 2, 1],
  ]);
});

describe('the question about a Graze', () => {
  const grazed = (crew: SceneCrew, type: string, fields = {}): Scene =>
    scene({ crew: [crew], here: { intruders: ['breeder'] }, rolls: ['graze'] }).act(type, fields);

  test('says that a melee which is not pressed brings a wound and contamination', () => {
    const dive = grazed({}, 'melee');
    expect(dive.risks({ type: 'hold-back' })).toEqual({ 'A wound and contamination': 1 });
    expect(dive.choose({ type: 'hold-back' }).me.wounds).toBe(1);
    expect(grazed({ wounds: 7 }, 'melee').risks({ type: 'hold-back' })).toEqual({ 'A fatal wound': 1 });
  });

  test('warns of nothing after a shot, or a melee that is safe', () => {
    expect(grazed({}, 'shoot').preview({ type: 'hold-back' })).toEqual({ label: 'Keep your cards' });
    const knifed = grazed({ hand: ['dive-knife', 'rest'] }, 'play-card', { card: 'dive-knife' });
    expect(knifed.risks({ type: 'hold-back' })).toEqual({});
  });

  test('counts the Sledge in the damage', () => {
    const dive = grazed({ hand: ['sledge', 'rest'] }, 'play-card', { card: 'sledge' });
    expect(dive.view(0).decisions[0]!.prompt).toBe('A Graze deals 2 damage if you discard a card.');
    expect(dive.preview({ type: 'press' }).label).toBe('Discard Rest for 2 damage');
    expect(dive.choose({ type: 'press' }).intruders[0]!.damage).toBe(2);
  });

  test('says why a hand of contamination cannot press it', () => {
    const dive = grazed({ hand: ['rest', 'contamination'] }, 'melee');
    expect(dive.view(0).decisions[0]!.prompt).toBe('A Graze needs a discard, and contamination will not do.');
  });
});
