// Who the crew are, and what everyone can see of them.
import { msg, sum, term, type Seat, type Text } from '../../../../kernel/index.ts';
import { blank, type Word } from '../../../../workshop/index.ts';
import { roomActionCost } from '../../base/action.ts';
import { seatsThatAre } from '../../base/ending.ts';
import { loadOf } from '../../base/forfeits.ts';
import { isHeavy } from '../../base/items.ts';
import type { Dive } from '../../base/kit.ts';
import { crewOf, intrudersIn, isInside } from '../../base/station.ts';
import type { Crew } from '../../base/world.ts';
import { CONTAMINATION } from '../../content/cards.ts';
import { ROLES } from '../../content/roles.ts';
import { crewAt, onePlayer, pickFrom, players, rooms, whereIs, word, type Here } from './common.ts';

type Test = (crew: Crew, env: Here, seat: Seat) => boolean;

const isFighting: Test = ({ state }, env, seat) =>
  state === 'inside' && intrudersIn(env.game, whereIs(env, seat) ?? -1).length > 0;
const hasCompany: Test = (_crew, env, seat) => crewAt(env, [whereIs(env, seat) ?? -1]).some((other) => other !== seat);

const STATES = {
  slimed: { says: msg('is slimed'), test: ({ slimed }) => slimed },
  clean: { says: msg('is not slimed'), test: ({ slimed }) => !slimed },
  'in-combat': { says: msg('is in combat'), test: isFighting },
  'out-of-combat': { says: msg('is not in combat'), test: (...terms) => !isFighting(...terms) },
  alone: { says: msg('has no other crew in their room'), test: (...terms) => !hasCompany(...terms) },
  'in-company': { says: msg('has other crew in their room'), test: hasCompany },
  wounded: { says: msg('is wounded'), test: ({ wounds }) => wounds > 0 },
  unhurt: { says: msg('is unhurt'), test: ({ wounds }) => wounds === 0 },
  host: { says: msg('has a larva inside them'), test: ({ larva }) => larva > 0 },
  passed: { says: msg('has passed'), test: ({ passed }) => passed },
  inside: { says: msg('is in the station'), test: ({ state }) => state === 'inside' },
  aboard: { says: msg('is waiting in the bell'), test: ({ state }) => state === 'aboard' },
  escaped: { says: msg('has escaped'), test: ({ state }) => state === 'escaped' },
  alive: { says: msg('is alive'), test: ({ state }) => state !== 'dead' },
  dead: { says: msg('is dead'), test: ({ state }) => state === 'dead' },
} satisfies Record<string, { says: Text; test: Test }>;

const state = pickFrom(msg('state'), STATES);
const INSIDE = msg('Only the living who are in the station.');

function group(id: string, says: string, fits: (env: Here, seat: Seat) => boolean, about: Text): Word {
  const make = () => (env: Here) =>
    env.game.seats.filter((seat) => seat !== env.roles.player && isInside(env.game, seat) && fits(env, seat));
  return word({ id, kind: 'players', says, about, needs: ['player'], make });
}

function figure(id: string, says: string, of: (crew: Crew, game: Dive, seat: Seat) => number, about?: Text): Word {
  return word({
    id,
    kind: 'number',
    says,
    about,
    blanks: { who: onePlayer },
    make:
      ({ who }) =>
      (env) => {
        const seat = who(env);
        return seat === undefined ? 0 : of(crewOf(env.game, seat), env.game, seat);
      },
  });
}

const roleNames = Object.entries(ROLES).map(([id, { title }]) => [
  id,
  msg('the {role}', { role: term(title.toLowerCase()) }),
]);

export const CREW: readonly Word[] = [
  word({
    id: 'everyone',
    kind: 'players',
    says: 'every crew member',
    about: INSIDE,
    make: () => (env) => seatsThatAre(env.game, 'inside'),
  }),
  group('others', 'every other crew member', () => true, INSIDE),
  group(
    'allies',
    'each of their allies',
    ({ game }) => game.mode !== 'semi-co-op',
    msg('The others in the station, but none in semi co-op.'),
  ),
  group(
    'enemies',
    'each of their rivals',
    ({ game }) => game.mode === 'semi-co-op',
    msg('The others in the station, in semi co-op only.'),
  ),
  word({
    id: 'players-at',
    kind: 'players',
    says: 'every crew member in {where}',
    blanks: { where: rooms },
    make:
      ({ where }) =>
      (env) =>
        crewAt(env, where(env)),
  }),
  word({
    id: 'crew-who',
    kind: 'players',
    says: 'every crew member who {state}',
    about: msg('The dead and the departed count too.'),
    blanks: { state },
    make: (blanks) => (env) =>
      env.game.seats.filter((seat) => STATES[blanks.state].test(crewOf(env.game, seat), env, seat)),
  }),
  word({
    id: 'whole-crew',
    kind: 'players',
    says: 'the whole crew',
    about: msg('The dead and the departed count too.'),
    sight: 'content',
    make: () => (env) => env.game.seats,
  }),
  word({
    id: 'first-player',
    kind: 'player',
    says: 'whoever goes first this round',
    make: () => (env) => env.game.world.firstSeat,
  }),
  word({
    id: 'current-player',
    kind: 'player',
    says: 'whoever has the turn',
    about: msg('Nobody, during the tide.'),
    make: () => (env) => env.game.world.active ?? undefined,
  }),

  word({
    id: 'crew-is',
    kind: 'condition',
    says: '{who} {state}',
    called: msg('… is slimed, in combat, alone, wounded, …'),
    blanks: { who: onePlayer, state },
    make: (blanks) => (env) => {
      const seat = blanks.who(env);
      return seat !== undefined && STATES[blanks.state].test(crewOf(env.game, seat), env, seat);
    },
  }),
  word({
    id: 'has-role',
    kind: 'condition',
    says: '{who} is {roles}',
    called: msg('… is the diver, the medic, …'),
    blanks: {
      who: onePlayer,
      roles: blank.many(blank.pick(msg('role'), Object.fromEntries(roleNames) as Record<string, Text>), 'or'),
    },
    make:
      ({ who, roles }) =>
      (env) => {
        const seat = who(env);
        return seat !== undefined && roles.includes(crewOf(env.game, seat).role);
      },
  }),

  figure('wounds-of', 'the number of wounds of {who}', ({ wounds }) => wounds),
  figure(
    'cards-in-hand',
    'the number of cards held by {who}',
    ({ hand }) => hand.length,
    msg('Contamination counts too.'),
  ),
  figure('light-items', 'the number of light items held by {who}', (_crew, game, seat) => loadOf(game, seat)),
  figure(
    'heavy-items',
    'the number of heavy items held by {who}',
    ({ items }, game) => items.filter((item) => isHeavy(game, item)).length,
  ),
  figure(
    'ammo-of',
    'the ammo of {who}',
    ({ items }) => sum(items.map(({ ammo }) => ammo)),
    msg('In all their weapons.'),
  ),
  figure(
    'contamination-of',
    'the number of contamination cards of {who}',
    ({ hand, deck }) => [...hand, ...deck.draw, ...deck.discards].filter((card) => card === CONTAMINATION).length,
    msg('In their hand, deck and discards together.'),
  ),
  figure(
    'larva-tides',
    'the number of tides until the larva of {who} hatches',
    ({ larva }) => larva,
    msg('0, without one.'),
  ),
  figure('room-action-cost', 'the usual cost of a room’s action for {who}', (_crew, game, seat) =>
    roomActionCost(game, seat),
  ),
  figure('seat-number', 'the seat number of {who}', (_crew, _game, seat) => seat + 1),
  word({
    id: 'deeds-of',
    kind: 'number',
    says: 'the number of {deeds} by {who}',
    called: msg('the number of kills, searches, repairs, … by …'),
    blanks: {
      deeds: blank.many(
        blank.pick(msg('deed'), {
          explore: msg('rooms turned up'),
          search: msg('searches made'),
          repair: msg('malfunctions repaired'),
          craft: msg('items crafted'),
          pump: msg('runs of the pumps'),
          call: msg('distress calls sent'),
          study: msg('specimens studied'),
          larva: msg('larvae killed'),
          adult: msg('adults killed'),
          breeder: msg('breeders killed'),
          queen: msg('queens killed'),
        }),
      ),
      who: players,
    },
    make:
      ({ deeds, who }) =>
      (env) =>
        sum(who(env).flatMap((seat) => deeds.map((deed) => crewOf(env.game, seat).deeds[deed] ?? 0))),
  }),
];
