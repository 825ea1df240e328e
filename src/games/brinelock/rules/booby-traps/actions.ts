import { msg, must, type Procedure, type Query, type Seat, type Text } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  craft,
  crewIn,
  crewOf,
  holds,
  MALFUNCTION,
  only,
  roomActionCost,
  roomOf,
  show,
  spend,
  STATUSES,
  theItem,
  theRoom,
  type CrewAction,
  type Dive,
  type ItemId,
  type RoomId,
  type Status,
} from '../../vocabulary.ts';
import { takeTrap } from './disarming.ts';
import { TRAP_SETS, type TrapSet } from './figures.ts';
import { itemOfSet, spareSet, trapIn, trapsOf } from './traps.ts';

/** The explosives that the seat could make into a trap, with the other item of the recipe in hand. */
export function chargesOf(game: Dive, seat: Seat): readonly ItemId[] {
  const { recipe, recipePart } = trapsOf(game).options;
  return holds(game, seat, recipePart) ? recipe.filter((charge) => holds(game, seat, charge)) : [];
}

export const setsHeld = (game: Dive, seat: Seat): TrapSet[] =>
  TRAP_SETS.filter((set) => holds(game, seat, itemOfSet(set)));

function whyNoCrafting(game: Dive, seat: Seat): Text | undefined {
  if (roomOf(game, seat).malfunction) return MALFUNCTION;
  if (chargesOf(game, seat).length === 0) return msg('You do not hold both items of its recipe.');
  return spareSet(game) ? undefined : msg('All three traps are in use.');
}

const isInWorkshop = (game: Dive, seat: Seat): boolean => roomOf(game, seat).kind === 'crafting-room';
const partsFor = (game: Dive, charge: ItemId): ItemId[] => [charge, trapsOf(game).options.recipePart];

const craftTrap = brinelock.action<{ type: 'craft-trap'; charge: ItemId }>({
  type: 'craft-trap',
  label: msg('Craft a trap'),
  traits: { cost: roomActionCost, declare: (game, seat, { charge }) => show(game, seat, partsFor(game, charge)) },
  offer: (game, seat) =>
    isInWorkshop(game, seat) && !whyNoCrafting(game, seat)
      ? chargesOf(game, seat).map((charge) => ({ type: 'craft-trap', charge }))
      : [],
  whyNot: (game, seat) => (isInWorkshop(game, seat) ? whyNoCrafting(game, seat) : undefined),
  describe: (game, seat, { charge }) => ({
    label: msg('Craft a trap from {parts}', { parts: partsFor(game, charge).map((part) => theItem(game, part)) }),
    room: crewOf(game, seat).room,
  }),
  perform: (game, seat, { charge }) => craft(game, seat, partsFor(game, charge), itemOfSet(must(spareSet(game)))),
});

interface Placing {
  seat: Seat;
  set: TrapSet;
}

const STATUS_LABELS: Readonly<Record<Status, Text>> = {
  green: msg('Green: a bluff, which never goes off'),
  yellow: msg('Yellow: intruders only'),
  red: msg('Red: everyone but you'),
};

const statusQuestion = brinelock.question<{ seat: Seat }, { type: 'arm'; status: Status }>('trap-status', {
  prompt: () => msg("Choose the trap's status, in secret."),
  choices: () => STATUSES.map((status) => ({ type: 'arm', status })),
  describe: (_game, _fields, { status }) => ({ label: STATUS_LABELS[status], status }),
});

const placed = brinelock.event<Placing & { room: RoomId }>('trap-placed', ({ seat, set, room }, game) =>
  msg('{name} places {set, select, grey {the grey trap} silver {the silver trap} other {the black trap}} in {room}.', {
    name: game.name(seat),
    set,
    room: theRoom(game, room),
  }),
);
const armed = brinelock.event<{ status: Status }>('trap-armed', ({ status }) =>
  msg('It is set to {status, select, green {green} yellow {yellow} other {red}}.', { status }),
);

const placing = brinelock
  .frame<Placing>('place-trap')
  .step('ask', (_game, { seat }) => statusQuestion({ seat }))
  .step('place', (game, { seat, set }, { status }) => {
    const { room } = crewOf(game, seat);
    spend(game, seat, itemOfSet(set));
    const trap = { set, room, status, placer: seat, known: only(seat), scouted: false, disarmed: false };
    trapsOf(game).state.traps.push(trap);
    game.emit(placed, { seat, set, room });
    game.emit(armed, { status }, [seat]);
  });

function whyNoPlacing(game: Dive, seat: Seat): Text | undefined {
  const { room } = crewOf(game, seat);
  if (crewIn(game, room).length > 1) return msg('Not with other crew in the room.');
  return trapIn(game, room) && msg('This room has a trap already.');
}

const placeTrap = brinelock.action<{ type: 'place-trap'; set: TrapSet }>({
  type: 'place-trap',
  label: msg('Place a trap'),
  traits: { cost: (game) => trapsOf(game).options.placeCost },
  offer(game, seat) {
    const sets = setsHeld(game, seat);
    return sets.length === 0 || whyNoPlacing(game, seat) ? [] : sets.map((set) => ({ type: 'place-trap', set }));
  },
  whyNot: (game, seat) => (setsHeld(game, seat).length > 0 ? whyNoPlacing(game, seat) : undefined),
  describe: (game, seat, { set }) => ({
    label: msg('Place {set, select, grey {the grey trap} silver {the silver trap} other {the black trap}}', { set }),
    item: itemOfSet(set),
    room: crewOf(game, seat).room,
  }),
  perform: (game, seat, { set }) => game.push(placing({ seat, set })),
});

const pickUpTrap = brinelock.action<{ type: 'take-trap' }>({
  type: 'take-trap',
  label: msg('Pick up the trap'),
  traits: { cost: (game) => trapsOf(game).options.pickUpCost },
  offer: (game, seat) => (trapIn(game, crewOf(game, seat).room)?.disarmed ? [{ type: 'take-trap' }] : []),
  describe: (game, seat) => ({ label: msg('Pick up the disarmed trap'), room: crewOf(game, seat).room }),
  perform: (game, seat) => takeTrap(game, { seat, room: crewOf(game, seat).room }),
});

export const TRAP_ACTIONS: readonly CrewAction[] = [craftTrap, placeTrap, pickUpTrap];
export const PLACING_FRAMES: readonly (Procedure | Query)[] = [placing, statusQuestion];
