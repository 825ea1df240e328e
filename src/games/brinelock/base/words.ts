import { must } from '../../../kernel/index.ts';
import type { Card } from '../content/schema.ts';
import type { Dive } from './kit.ts';
import { columnOf, levelOf } from './layout.ts';
import type { ItemSpec } from './shapes.ts';
import { cardOfRoom, isFaceUp, roomAt } from './station.ts';
import type { CardId, ItemId, RoomId } from './world.ts';

export const cardOf = (game: Dive, card: CardId): Card => must(game.derived.cards.get(card), 'a card');
export const itemOf = (game: Dive, item: ItemId): ItemSpec => must(game.derived.items.get(item), 'an item');

export const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
export const listed = (parts: readonly string[]): string =>
  parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;

/** "the grenade" */
export const theItem = (game: Dive, item: ItemId): string => `the ${itemOf(game, item).title.toLowerCase()}`;

/** "Armory", or "room 3B" while it is face down. */
export function roomName(game: Dive, room: RoomId): string {
  return isFaceUp(roomAt(game, room))
    ? cardOfRoom(game, room).title
    : `room ${levelOf(room)}${'ABCD'.charAt(columnOf(room))}`;
}

/** "the Armory", or "room 3B" while it is face down. */
export function theRoom(game: Dive, room: RoomId): string {
  return `${isFaceUp(roomAt(game, room)) ? 'the ' : ''}${roomName(game, room)}`;
}
