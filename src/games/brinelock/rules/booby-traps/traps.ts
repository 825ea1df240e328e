import { msg, type RuleContext, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  ALWAYS,
  brinelock,
  EVERYONE,
  holds,
  NEVER,
  onFaces,
  only,
  theRoom,
  type Brinelock,
  type Dive,
  type Entry,
  type ItemId,
  type RoomId,
  type SeatSet,
  type Status,
  type Table,
} from '../../vocabulary.ts';
import { TRAP_SETS, trapTargets, type BoobyTrapsOptions, type TrapSet } from './figures.ts';

export const BOOBY_TRAPS = 'booby-traps';

/** A trap in a room. One that is carried is an item, and a set that is neither is in the supply. */
export interface Trap {
  set: TrapSet;
  room: RoomId;
  status: Status;
  placer: Seat | null;
  /** Who knows its status. */
  known: SeatSet;
  /** Whether everyone has seen a drone come back from it, and so knows that it is not red. */
  scouted: boolean;
  disarmed: boolean;
}

export interface Traps {
  traps: Trap[];
}

type Context = RuleContext<Brinelock, BoobyTrapsOptions, Traps>;

/** The rule's options and state. It goes by id, since the rule is made from the files that call this. */
export const trapsOf = (game: Dive): Context => game.context(game.edition.rule(BOOBY_TRAPS)) as Context;

const ITEMS: Readonly<Record<TrapSet, ItemId>> = { grey: 'grey-trap', silver: 'silver-trap', black: 'black-trap' };

export const itemOfSet = (set: TrapSet): ItemId => ITEMS[set];

export function trapIn(game: Dive, room: RoomId): Trap | undefined {
  return trapsOf(game).state.traps.find((trap) => trap.room === room);
}

export function armedTrapIn(game: Dive, room: RoomId): Trap | undefined {
  const trap = trapIn(game, room);
  return trap?.disarmed ? undefined : trap;
}

export function removeTrap(game: Dive, room: RoomId): void {
  const { state } = trapsOf(game);
  state.traps = state.traps.filter((trap) => trap.room !== room);
}

/** The first set in the supply, if any is. */
export function spareSet(game: Dive): TrapSet | undefined {
  const { traps } = trapsOf(game).state;
  return TRAP_SETS.find((set) => {
    const id = itemOfSet(set);
    const isInUse =
      traps.some((trap) => trap.set === set) ||
      game.seats.some((seat) => holds(game, seat, id)) ||
      game.world.rooms.some(({ floor }) => floor.some(({ item }) => item.id === id));
    return !isInUse;
  });
}

/** The faces on which a crew member's entry sets off a trap of this status. */
export function entryTable(game: Dive, { status, placer }: Pick<Trap, 'status' | 'placer'>, entry: Entry): Table<true> {
  if (!trapTargets(status, entry.seat === placer ? 'placer' : 'crew')) return NEVER;
  return entry.careful ? onFaces(trapsOf(game).options.carefulFaces, true) : ALWAYS;
}

const trapSeen = brinelock.event<{ room: RoomId; status: Status }>('trap-seen', ({ room, status }, game) =>
  msg('The trap in {room} is {status, select, green {green} yellow {yellow} other {red}}.', {
    room: theRoom(game, room),
    status,
  }),
);

/** Shows a trap's status to everyone, or to one seat. */
export function showTrap(game: Dive, trap: Trap, seat?: Seat): void {
  const known = seat === undefined ? EVERYONE : trap.known | only(seat);
  if (known === trap.known) return;
  trap.known = known;
  game.reveal();
  game.emit(trapSeen, { room: trap.room, status: trap.status }, seat === undefined ? undefined : [seat]);
}

const trapDestroyed = brinelock.event<{ room: RoomId }>('trap-destroyed', ({ room }, game) =>
  msg('The trap in {room} is destroyed.', { room: theRoom(game, room) }),
);

export function destroyTrap(game: Dive, room: RoomId): void {
  removeTrap(game, room);
  game.emit(trapDestroyed, { room });
}
