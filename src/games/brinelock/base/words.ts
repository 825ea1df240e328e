import { msg, must, term, type Text } from '../../../kernel/index.ts';
import { cardText } from '../content/card-text.ts';
import type { Card, Colour, ItemCard } from '../content/schema.ts';
import type { Dive } from './kit.ts';
import { columnOf, levelOf } from './layout.ts';
import type { ItemSpec } from './shapes.ts';
import { cardOfRoom, isFaceUp, roomAt } from './station.ts';
import type { CardId, ItemId, RoomId, Status } from './world.ts';

/** The action card with this id. */
export const cardOf = (game: Dive, card: CardId): Card => must(game.derived.cards.get(card), 'a card');
/** The item card with this id. */
export const itemOf = (game: Dive, item: ItemId): ItemSpec => must(game.derived.items.get(item), 'an item');

/** The words of a card, which are a message already if a rule has made them so. */
export const printed = (text: Text): Text => (typeof text === 'string' ? term(text) : text);

/** What one of the content's cards or rooms says. */
export const textOf = (card: Pick<ItemCard, 'text' | 'weapon' | 'effect' | 'reusable'>): Text =>
  cardText(card) ?? card.text;

const BACKS: Readonly<Record<Colour, Text>> = {
  red: msg('Red item'),
  yellow: msg('Yellow item'),
  green: msg('Green item'),
};

/** What is known of an item that lies face down. */
export const itemBack = (colour: Colour = 'red'): Text => BACKS[colour];

export const cardName = (game: Dive, card: CardId): Text => term(cardOf(game, card).title);

/** An item as a sentence names it: "the grenade". */
export const theItem = (game: Dive, item: ItemId): Text =>
  msg('the {item}', { item: term(itemOf(game, item).title.toLowerCase()) });

/** "Armory", or "room 3B" while it is face down. */
export function roomName(game: Dive, room: RoomId): Text {
  if (isFaceUp(roomAt(game, room))) return term(cardOfRoom(game, room).title);
  return msg('room {place}', { place: `${levelOf(room)}${'ABCD'.charAt(columnOf(room))}` });
}

/** A room as a sentence names it: "the Armory", or "room 3B" while it is face down. */
export function theRoom(game: Dive, room: RoomId): Text {
  const name = roomName(game, room);
  return isFaceUp(roomAt(game, room)) ? msg('the {room}', { room: name }) : name;
}

/** A turret's status, and what it means. */
export const statusInWords = (status: Status): Text =>
  msg('{status, select, green {green (off)} yellow {yellow (intruders only)} other {red (crew too)}}', { status });
