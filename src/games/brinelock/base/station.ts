import { must, type Seat, type Viewer } from '../../../kernel/index.ts';
import type { Perk, RoomCard, RoomKind } from '../content/schema.ts';
import type { Dive } from './kit.ts';
import { layOut, levelOf, LEVELS, ROOMS, type Layout } from './layout.ts';
import type { Crew, Intruder, Room, RoomId, SeatSet } from './world.ts';

/** The `known` of something that is no secret. */
export const EVERYONE: SeatSet = -1;
/** The `known` of a secret of one seat. Join several with `|`. */
export const only = (seat: Seat): SeatSet => 1 << seat;

/** Whether a viewer knows a secret: an item, a face-down room, or anything of a rule's with a `known`. */
export function knows(viewer: Viewer, { known }: { known: SeatSet }): boolean {
  return typeof viewer === 'number' ? (known & only(viewer)) !== 0 : viewer === 'all' || known === EVERYONE;
}

/** The room with this id. */
export const roomAt = (game: Dive, room: RoomId): Room => must(game.world.rooms[room], 'a room');

/** A seat's crew member. */
export const crewOf = (game: Dive, seat: Seat): Crew => must(game.world.crew[seat], 'a crew member');
/** The room that a crew member is in. */
export const roomOf = (game: Dive, seat: Seat): Room => roomAt(game, crewOf(game, seat).room);
/** A room's printed side, which is a secret while it is face down. */
export const cardOfRoom = (game: Dive, room: RoomId): RoomCard => game.content.rooms[roomAt(game, room).kind];

/** Whether a room has been turned up. */
export const isFaceUp = (room: Room): boolean => room.token === null;

/** Whether a room's level is under water. */
export const isFlooded = (game: Dive, room: RoomId): boolean => levelOf(room) > LEVELS - game.world.floods;
/** Whether a crew member is alive, and has not boarded the bell. */
export const isInside = (game: Dive, seat: Seat): boolean => crewOf(game, seat).state === 'inside';

/** Whether a crew member is still in a room, which a house rule may change between any two steps. */
export const isIn = (game: Dive, seat: Seat, room: RoomId): boolean =>
  isInside(game, seat) && crewOf(game, seat).room === room;

export function hasPerk(game: Dive, seat: Seat, perk: Perk): boolean {
  return game.content.roles[crewOf(game, seat).role]?.perk.id === perk;
}

/** Where a kind of room is, once it is face up. */
export function findRoom(game: Dive, kind: RoomKind): RoomId | undefined {
  const room = game.world.rooms.findIndex((each) => each.kind === kind && isFaceUp(each));
  return room < 0 ? undefined : room;
}

export function layoutOf({ derived, world }: Dive): Layout {
  if (derived.layout?.passages !== world.passages) derived.layout = layOut(world.passages);
  return derived.layout;
}

/** A room's neighbours, in the order of ties. */
export const exitsOf = (game: Dive, room: RoomId): readonly RoomId[] => must(layoutOf(game).exits[room]);

/** The fewest passages between two rooms. */
export function distance(game: Dive, from: RoomId, to: RoomId): number {
  return must(layoutOf(game).distances[from]?.[to]);
}

/** The rooms up to `range` from a crew member, their own included. */
export function roomsWithin(game: Dive, seat: Seat, range: number): readonly RoomId[] {
  const { room } = crewOf(game, seat);
  if (range === 0) return [room];
  const distances = must(layoutOf(game).distances[room]);
  return ROOMS.filter((other) => must(distances[other]) <= range);
}

/** The seats of the living crew in a room, leaving out those aboard the bell. */
export function crewIn(game: Dive, room: RoomId): Seat[] {
  const { crew } = game.world;
  return game.seats.filter((seat) => crew[seat]?.room === room && crew[seat].state === 'inside');
}

/** The intruders in a room. */
export function intrudersIn(game: Dive, room: RoomId): Intruder[] {
  return game.world.intruders.filter((intruder) => intruder.room === room);
}

/** The intruder with this id, if it is still on the board. */
export function findIntruder(game: Dive, id: number | undefined): Intruder | undefined {
  return game.world.intruders.find((intruder) => intruder.id === id);
}

/** Whether a crew member shares a room with an intruder. */
export function inCombat(game: Dive, seat: Seat): boolean {
  const { room, state } = crewOf(game, seat);
  return state === 'inside' && game.world.intruders.some((intruder) => intruder.room === room);
}

/** The extra card that water costs a crew member, to enter a room or take its action. */
export function waterToll(game: Dive, seat: Seat, room: RoomId): number {
  return isFlooded(game, room) && !hasPerk(game, seat, 'swimmer') ? 1 : 0;
}
