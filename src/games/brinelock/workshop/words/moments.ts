import { msg, type Text } from '../../../../kernel/index.ts';
import { blank, under, type Blanks, type Filled, type Reaction, type Roles } from '../../../../workshop/index.ts';
import type { Site, Word } from '../../../../workshop/index.ts';
import { seatsThatAre } from '../../base/ending.ts';
import type { Triggers } from '../../base/hooks.ts';
import { isNeverHidden } from '../../base/items.ts';
import type { Brinelock, Dive } from '../../base/kit.ts';
import type { Entry } from '../../base/shapes.ts';
import { findIntruder, isFaceUp, roomAt } from '../../base/station.ts';
import { foreseeChoices, foreseeMoves } from '../foresight.ts';
import { allows, AN_INTRUDER, BY_CAUSE, causes, kinds, word } from './common.ts';
import { attacking, inOwnRoom, ofType, usingItem, withEffect, type Doing } from './doings.ts';

interface Moment<H extends keyof Triggers, B extends Blanks> {
  readonly id: string;
  readonly says: string;
  readonly about?: Text;
  readonly blanks?: B;
  readonly gives: readonly string[];
  /** Nothing, where the hook is not such a moment. */
  readonly roles: (args: Triggers[H], game: Dive, blanks: Filled<Brinelock, B>) => Roles | undefined | false;
  readonly foresee?: (site: Site<Brinelock>, reaction: Reaction<Brinelock>) => void;
}

function moment<H extends keyof Triggers, const B extends Blanks = Record<never, never>>(
  hook: H,
  { roles: rolesOf, foresee, ...spec }: Moment<H, B>,
): Word {
  return word<'moment', B>({
    ...spec,
    kind: 'moment',
    make: (blanks, site) => (reaction) => {
      site.parts.on(hook, (args, rule) => {
        const roles = rolesOf(args, rule.game, blanks);
        if (roles) reaction.run(rule, roles);
      });
      foresee?.(site, reaction);
    },
  });
}

const CREW = ['here', 'player'];
const before = (doing: Doing) => (site: Site<Brinelock>, reaction: Reaction<Brinelock>) =>
  foreseeChoices(site, reaction, doing);
const someKinds = { kinds: blank.optional(kinds) };

type OfCrew =
  'passed' | 'searched' | 'roomUsed' | 'boarded' | 'hacked' | 'infested' | `slime${'d' | 'dAgain' | 'Removed'}`;

function ofCrew(hook: OfCrew, id: string, says: string, doing?: Doing): Word {
  return moment(hook, {
    id,
    says,
    gives: CREW,
    roles: ({ seat }, game) => inOwnRoom(game, seat),
    foresee: doing && before(doing),
  });
}

function attack(id: string, says: string, fits: (isShot: boolean) => boolean): Word {
  return moment('attacked', {
    id,
    says,
    about: msg('It comes before the dice. “The item” is the weapon, if there is one.'),
    gives: ['intruder', 'card', ...CREW],
    roles: ({ seat, room, intruder, weapon }) =>
      fits(weapon !== undefined) && { player: seat, here: room, intruder, card: weapon },
    foresee: before(attacking(fits)),
  });
}

const entering = ({ seat, room, careful }: Entry): Roles => ({ player: seat, here: room, careful: Number(careful) });

const OF_THE_CREW = [
  moment('entered', {
    id: 'enters',
    says: 'a crew member enters a room',
    about: msg('It comes after the room’s slime, and before its turret and the noise roll.'),
    gives: ['careful', ...CREW],
    roles: entering,
    foresee: (site, reaction) => foreseeMoves(site, reaction, (_game, entry) => entering(entry)),
  }),
  moment('left', {
    id: 'leaves',
    says: 'a crew member has left a room',
    about: msg('“This room” is the one behind them.'),
    gives: CREW,
    roles: ({ seat, room }) => ({ player: seat, here: room }),
    foresee: (site, reaction) => foreseeMoves(site, reaction, (game, { seat }) => inOwnRoom(game, seat)),
  }),
  moment('roomTurnedUp', {
    id: 'turns-up',
    says: 'a crew member turns up a room',
    gives: CREW,
    roles: ({ seat, room }) => ({ player: seat, here: room }),
    foresee: (site, reaction) =>
      foreseeMoves(site, reaction, (game, entry) => (isFaceUp(roomAt(game, entry.room)) ? undefined : entering(entry))),
  }),
  ofCrew('searched', 'searches', 'a crew member searches', withEffect('search')),
  ofCrew('passed', 'passes', 'a crew member passes', ofType('pass')),
  ofCrew('roomUsed', 'uses-room', 'a crew member takes a room’s action', ofType('room-action')),
  moment('credited', {
    id: 'achieves',
    says: 'a crew member {deeds}',
    blanks: {
      deeds: blank.many(
        blank.pick(msg('deed'), {
          repair: msg('repairs a malfunction'),
          craft: msg('crafts an item'),
          pump: msg('runs the pumps'),
          winch: msg('frees the winch'),
          call: msg('sends the distress call'),
          study: msg('studies a specimen'),
        }),
        'or',
      ),
    },
    gives: CREW,
    roles: ({ seat, deed }, game, { deeds }) => deeds.some((each) => each === deed) && inOwnRoom(game, seat),
  }),
  ofCrew('hacked', 'hacks', 'a crew member deep-hacks a terminal'),
  ofCrew('boarded', 'boards', 'a crew member boards the bell'),
];

const OF_FIGHTING = [
  attack('attacks', 'a crew member attacks', () => true),
  attack('shoots', 'a crew member shoots', (isShot) => isShot),
  attack('strikes', 'a crew member attacks in melee', (isShot) => !isShot),
  moment('attackRolled', {
    id: 'rolls-attack',
    says: 'a crew member has rolled for an attack',
    about: msg('The dice have yet to count, and may be rolled again.'),
    gives: ['intruder', 'card', 'roll-shows', ...CREW],
    roles: ({ seat, room, intruder, weapon, faces }) => ({
      player: seat,
      here: room,
      intruder,
      card: weapon,
      'roll-shows': faces.join(),
    }),
  }),
  moment('missed', {
    id: 'misses',
    says: 'a crew member’s attack deals no damage',
    gives: ['intruder', 'card', ...CREW],
    roles: ({ seat, room, intruder, weapon }) => ({ player: seat, here: room, intruder, card: weapon }),
  }),
  moment('killed', {
    id: 'kills',
    says: `a crew member kills ${AN_INTRUDER}`,
    blanks: someKinds,
    gives: CREW,
    roles: ({ by, kind, room }, _game, { kinds }) => by !== null && allows(kinds, kind) && { player: by, here: room },
  }),
];

const OF_HARM = [
  moment('wounded', {
    id: 'is-wounded',
    says: `a crew member is wounded${BY_CAUSE}`,
    about: msg('“The amount” is the wounds. Healing comes too late for one whom they kill.'),
    blanks: { causes },
    gives: ['amount', ...CREW],
    roles: ({ seat, room, wounds, cause }, _game, { causes }) =>
      allows(causes, cause) && { player: seat, here: room, amount: wounds },
  }),
  moment('healed', {
    id: 'heals',
    says: 'a crew member is healed',
    gives: ['amount', ...CREW],
    roles: ({ seat, wounds }, game) => Object.assign(inOwnRoom(game, seat), { amount: wounds }),
  }),
  moment('died', {
    id: 'dies',
    says: 'a crew member dies',
    about: msg('“The attacker” is whoever set off the blast, if anyone did. The last death ends the dive first.'),
    gives: ['attacker', ...CREW],
    roles: ({ seat, room, by }) => ({ player: seat, here: room, attacker: by ?? undefined }),
  }),
  ofCrew('slimed', 'is-slimed', 'a clean crew member is slimed'),
  ofCrew('slimedAgain', 'is-slimed-again', 'a slimed crew member is slimed again'),
  ofCrew('slimeRemoved', 'is-washed', 'a crew member washes off their slime'),
  ofCrew('infested', 'is-infested', 'a larva gets inside a crew member'),
];

const OF_ITEMS = [
  moment('cardGained', {
    id: 'gains-card',
    says: 'a crew member gains an item',
    about: msg('“The item” is none, if it is of a sort that is held face down.'),
    gives: ['card', ...CREW],
    roles: ({ seat, card }, game) =>
      Object.assign(inOwnRoom(game, seat), { card: isNeverHidden(game, card) ? card : undefined }),
  }),
  moment('itemUsed', {
    id: 'uses-card',
    says: 'a crew member uses an item',
    gives: ['card', ...CREW],
    roles: ({ seat, item }, game) => Object.assign(inOwnRoom(game, seat), { card: item }),
    foresee: before(usingItem),
  }),
  moment('cardSpent', {
    id: 'spends-card',
    says: 'a crew member’s item is used up',
    gives: ['card', ...CREW],
    roles: ({ seat, card }, game) => Object.assign(inOwnRoom(game, seat), { card }),
  }),
];

function isOfKind(game: Dive, id: number, wanted: readonly string[]): boolean {
  return allows(wanted, findIntruder(game, id)?.kind);
}

function arrival(hook: 'spawned' | 'intruderEnters', id: string, does: string, about: Text): Word {
  return moment(hook, {
    id,
    says: `${AN_INTRUDER} ${does}`,
    about,
    blanks: someKinds,
    gives: ['here', 'intruder'],
    roles: ({ intruder, room }, game, { kinds }) => isOfKind(game, intruder, kinds) && { intruder, here: room },
  });
}

const OF_INTRUDERS = [
  arrival('spawned', 'spawns', 'appears', msg('It is drawn, hatched or placed.')),
  arrival('intruderEnters', 'intruder-enters', 'enters a room', msg('One that appears enters its room too.')),
  moment('intruderAttacked', {
    id: 'intruder-attacks',
    says: 'an intruder has attacked a crew member',
    gives: ['intruder', ...CREW],
    roles: ({ intruder, seat, room }) => ({ intruder, player: seat, here: room }),
  }),
  moment('intruderDamaged', {
    id: 'intruder-is-damaged',
    says: `${AN_INTRUDER} takes damage and lives`,
    blanks: someKinds,
    gives: ['attacker', 'amount', 'here', 'intruder'],
    roles: ({ intruder, room, amount, by }, game, { kinds }) =>
      isOfKind(game, intruder, kinds) && { intruder, here: room, amount, attacker: by ?? undefined },
  }),
  moment('killed', {
    id: 'intruder-dies',
    says: `${AN_INTRUDER} dies`,
    about: msg('“The attacker” is nobody, if fire or a turret killed it.'),
    blanks: someKinds,
    gives: ['attacker', 'here'],
    roles: ({ by, kind, room }, _game, { kinds }) => allows(kinds, kind) && { here: room, attacker: by ?? undefined },
  }),
];

const OF_THE_STATION = [
  word({
    id: 'tide-reaches',
    kind: 'moment',
    says: 'the tide comes for a crew member',
    about: msg('Once for each who is in the station, as the tide starts.'),
    gives: CREW,
    make:
      (_blanks, { parts }) =>
      (reaction) =>
        parts.on('tideBegan', (_args, rule) => {
          for (const seat of seatsThatAre(rule.game, 'inside')) reaction.run(rule, inOwnRoom(rule.game, seat));
        }),
  }),
  moment('tideBegan', { id: 'tide-starts', says: 'the tide starts', gives: [], roles: () => ({}) }),
  moment('tideEnded', { id: 'tide-ends', says: 'the tide ends', gives: [], roles: () => ({}) }),
  moment('flooded', {
    id: 'floods',
    says: 'a level floods',
    about: msg('“The amount” is the number of the level. The last flood ends the dive first.'),
    gives: ['amount', 'level'],
    roles: ({ level }) => ({ amount: level, level }),
  }),
  moment('fireStarted', {
    id: 'fire-starts',
    says: 'a room catches fire',
    gives: ['here'],
    roles: ({ room }) => ({ here: room }),
  }),
  moment('turretSet', {
    id: 'sets-turret',
    says: 'a crew member sets a turret',
    about: msg('“This room” is the turret’s.'),
    gives: CREW,
    roles: ({ seat, room }) => ({ player: seat, here: room }),
  }),
  moment('turretDestroyed', {
    id: 'turret-falls',
    says: 'a turret is destroyed',
    gives: ['here'],
    roles: ({ room }) => ({ here: room }),
  }),
];

export const MOMENTS: readonly Word[] = [
  ...under(msg('The crew'), OF_THE_CREW),
  ...under(msg('Fighting'), OF_FIGHTING),
  ...under(msg('Wounds, slime and larvae'), OF_HARM),
  ...under(msg('Items'), OF_ITEMS),
  ...under(msg('Intruders'), OF_INTRUDERS),
  ...under(msg('The tide and the station'), OF_THE_STATION),
];
