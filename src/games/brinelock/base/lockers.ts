import type { Seat } from '../../../kernel/index.ts';
import { report } from './events.ts';
import { giveCards } from './items.ts';
import type { Dive } from './kit.ts';
import { cardOfRoom } from './station.ts';
import type { ItemId, RoomId } from './world.ts';

/** The item in the locker that a room's terminal keeps shut, if it has one. */
export const lockerOf = (game: Dive, room: RoomId): ItemId | undefined => cardOfRoom(game, room).locker;

/** Gives a crew member what is in a room's locker. Whatever opens it sees to it that it opens only once. */
export function openLocker(game: Dive, seat: Seat, room: RoomId): void {
  const item = lockerOf(game, room);
  if (item === undefined) return;
  report(game, 'unlocked', { seat, room });
  giveCards(game, seat, [item]);
}
