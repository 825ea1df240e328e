import { done, goto, msg, must, type FrameKind, type Question, type Seat } from '../../../kernel/index.ts';
import { report } from './events.ts';
import { holds, spend } from './items.ts';
import { brinelock, type Dive } from './kit.ts';
import { isFaceUp, isInside, knows, only, roomAt, roomsWithin } from './station.ts';
import { theRoom } from './words.ts';
import type { ItemId, RoomId } from './world.ts';

export function isUnseen(game: Dive, seat: Seat, room: RoomId): boolean {
  const there = roomAt(game, room);
  return !isFaceUp(there) && !knows(seat, there);
}

export function unseenWithin(game: Dive, seat: Seat, range: number): RoomId[] {
  return roomsWithin(game, seat, range).filter((room) => isUnseen(game, seat, room));
}

/** Shows a seat a face-down room and its token, without turning them up. */
function lookAt(game: Dive, seat: Seat, room: RoomId): void {
  const there = roomAt(game, room);
  report(game, 'looked', { seat, room });
  if (there.token === null) return;
  there.known |= only(seat);
  game.reveal();
  report(game, 'saw', { seat, room, kind: there.kind, token: must(game.content.tokens[there.token]) }, [seat]);
}

interface Peek {
  type: 'peek';
  room: RoomId;
}
interface Peeking {
  seat: Seat;
  range: number;
  rooms: number;
}

export const peekQuestion: Question<Peeking, Peek> = brinelock.question<Peeking, Peek>('peek', {
  prompt: () => msg('Choose a face-down room to look at.'),
  choices: (game, { seat, range }) => unseenWithin(game, seat, range).map((room) => ({ type: 'peek', room })),
  describe: (game, _fields, { room }) => ({ label: msg('Look at {room}', { room: theRoom(game, room) }), room }),
});

export const peeking: FrameKind<Peeking> = brinelock
  .frame<Peeking>('peeking')
  .step('ask', (game, fields) =>
    fields.rooms > 0 && unseenWithin(game, fields.seat, fields.range).length > 0 ? peekQuestion({ ...fields }) : done,
  )
  .step('look', (game, fields, { room }) => {
    lookAt(game, fields.seat, room);
    fields.rooms--;
    return goto('ask');
  });

interface Flight {
  seat: Seat;
  drone: ItemId;
  /** The rooms that are still ahead. */
  path: RoomId[];
}

export const flying: FrameKind<Flight> = brinelock
  .frame<Flight>('flight')
  .step('fly', (game, { seat, drone, path }) => {
    const room = path.shift();
    if (room === undefined || !isInside(game, seat)) return done;
    const flight = { lost: false };
    lookAt(game, seat, room);
    game.trigger('droneEnters', { seat, room, flight });
    if (!flight.lost) return goto('fly');
    if (holds(game, seat, drone)) spend(game, seat, drone);
    return done;
  });
