// A stranger's rules, written with the package's entries alone.
import { expect, test, vi } from 'vitest';
import * as api from './brinelock.ts';
import { defineRule, type Rule, type Seat } from './index.ts';
import { brinelockScene, type BrinelockSceneSpec } from './testing.ts';

const { brinelock } = api;
const [HERE, NEXT, FAR] = [4, 5, 6];

const ruleWith = (action: api.CrewAction): Rule<api.Brinelock> =>
  defineRule(brinelock, { id: 'trial', title: 'Trial', text: 'A trial.', credit: 'Us', actions: [action] });

const trial = { type: 'trial', label: 'Try', offer: () => [{ type: 'trial' }], describe: () => ({ label: 'Try' }) };

/** A scene in which the first crew member has just done this. */
function after(perform: (game: api.Dive, seat: Seat) => void, spec: BrinelockSceneSpec = {}) {
  const action = brinelock.action({ ...trial, traits: { cost: 0, combat: true }, perform });
  return brinelockScene({ rules: [ruleWith(action)], ...spec }).act('trial');
}

const first = (game: api.Dive): api.Intruder => api.intrudersIn(game, HERE)[0]!;

test.each([
  ['with traits', brinelock.action({ ...trial, traits: { cost: () => 2 }, perform: vi.fn() }), 2],
  ['with none', brinelock.action({ ...trial, perform: vi.fn() }), 1],
  ['made by crewAction', api.crewAction({ ...trial, cost: 2, perform: vi.fn() }), 2],
])('an action %s is paid for, and barred in combat or without the cards', (_name, action, cost) => {
  const rules = [ruleWith(action)];
  expect(brinelockScene({ rules }).act('trial').me.hand).toHaveLength(5 - cost);
  expect(brinelockScene({ rules, here: { intruders: ['adult'] } }).whyNot('trial')).toMatch(/intruder/);
  expect(brinelockScene({ rules, crew: [{ hand: ['contamination'] }] }).whyNot('trial')).toMatch(/too few cards/);
});

test('one who is moved is attacked as they leave, and rolls for noise', () => {
  const dive = after((game, seat) => api.moveCrew(game, seat, FAR), {
    here: { intruders: ['adult'] },
    rolls: ['double', 6],
  });
  expect([dive.me.room, dive.me.wounds, dive.room(FAR).noise]).toEqual([FAR, 2, 1]);
});

test('one who is pushed meets only what is in the room', () => {
  const dive = after((game, seat) => api.pushCrew(game, seat, NEXT), {
    here: { intruders: ['adult'] },
    next: { slime: true },
  });
  expect(dive.log()).toEqual(['Ada is pushed into the Stores.', 'Ada is slimed.']);
});

test('a blast hurts crew and intruders alike', () => {
  const dive = after((game, seat) => api.blast(game, HERE, 2, seat), { here: { intruders: ['adult'] } });
  expect([dive.me.wounds, dive.intruders]).toEqual([2, []]);
});

test('a card that is given is a secret from the others', () => {
  const dive = after((game, seat) => api.giveCards(game, seat, ['grenade']), { crew: [{}, {}] });
  expect([dive.log(0).at(-1), dive.log(1).at(-1)]).toEqual(['It is the grenade.', 'Ada takes a red item.']);
});

test('a roll for noise may draw an intruder', () => {
  expect(after(api.rollNoise, { rolls: [1] }).intruders).toMatchObject([{ kind: 'adult', room: HERE }]);
});

test('a spawned intruder comes from the brood deck, and a placed one never joins it', () => {
  const spawned = after((game) => api.spawnIntruder(game, NEXT));
  expect([spawned.intruders[0]!.room, spawned.world.brood.adult]).toEqual([NEXT, 5]);
  const placed = after((game) => api.placeIntruder(game, 'larva', HERE), { rolls: ['hit'] });
  expect(placed.log()).toEqual(['A larva appears in the Bunkroom.']);
  expect([placed.act('shoot').intruders, placed.world.brood.larva]).toEqual([[], 0]);
});

test('an intruder that is moved meets the turret, and one that retreats does not hunt', () => {
  const spec = { here: { intruders: ['adult'] }, far: { turret: 'yellow' } } as const;
  expect(after((game) => api.moveIntruder(game, first(game), FAR), spec).intruders).toMatchObject([
    { room: FAR, damage: 1 },
  ]);
  const dive = after((game) => api.retreatIntruder(game, first(game)), spec);
  const { room } = dive.intruders[0]!;
  expect(api.distance(dive.game, HERE, room)).toBe(1);
  expect(dive.tide().intruders[0]!.room).toBe(room);
});
