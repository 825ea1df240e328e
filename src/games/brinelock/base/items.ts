import {
  done,
  drawCards,
  goto,
  msg,
  must,
  type FrameKind,
  type Question,
  type Seat,
  type Text,
} from '../../../kernel/index.ts';
import type { Colour } from '../content/schema.ts';
import { report } from './events.ts';
import { brinelock, type Dive } from './kit.ts';
import { crewIn, crewOf, EVERYONE, knows, only, roomAt, roomOf } from './station.ts';
import type { DivePreview } from './view-types.ts';
import { itemOf, theItem } from './words.ts';
import type { Item, ItemId, Lying, RoomId, SeatSet } from './world.ts';

/** Whether an item takes a hand to hold. */
export const isHeavy = (game: Dive, { id }: Item): boolean => itemOf(game, id).heavy === true;

/** Whether every copy of an item is face up, as heavy ones and those from no deck are. */
export function isNeverHidden(game: Dive, id: ItemId): boolean {
  const { heavy = false, faceUp = false, colour } = itemOf(game, id);
  return heavy || faceUp || !colour;
}

export function newItem(game: Dive, id: ItemId, known: SeatSet = EVERYONE): Item {
  return { id, ammo: itemOf(game, id).weapon?.loaded ?? 0, known: isNeverHidden(game, id) ? EVERYONE : known };
}

/** How many copies of an item a crew member has. */
export function countHeld(game: Dive, seat: Seat, id: ItemId): number {
  let count = 0;
  for (const item of crewOf(game, seat).items) if (item.id === id) count++;
  return count;
}

/** Whether a crew member has an item. */
export const holds = (game: Dive, seat: Seat, id: ItemId): boolean => countHeld(game, seat, id) > 0;

/** The ids of a seat's items, each once: all of them, or only the heavy or the light. */
export function heldIds(game: Dive, seat: Seat, heavy?: boolean): ItemId[] {
  const ids: ItemId[] = [];
  for (const item of crewOf(game, seat).items) {
    if (!ids.includes(item.id) && (heavy === undefined || isHeavy(game, item) === heavy)) ids.push(item.id);
  }
  return ids;
}

/** A seat's copies of an item. Those that others know come first, so that using one gives no other away. */
export function copiesOf(game: Dive, seat: Seat, id: ItemId): Item[] {
  const copies = crewOf(game, seat).items.filter((item) => item.id === id);
  return copies.length > 1 ? copies.sort((a, b) => (b.known >>> 0) - (a.known >>> 0)) : copies;
}

/** A seat's copies of a weapon, the emptiest first. */
export const byAmmo = (game: Dive, seat: Seat, id: ItemId): Item[] =>
  copiesOf(game, seat, id).sort((a, b) => a.ammo - b.ammo);

/** Turns items that a seat holds face up. An id that is listed twice turns up two copies. */
export function show(game: Dive, seat: Seat, ids: readonly ItemId[]): void {
  ids.forEach((id, index) => {
    const copy = ids.slice(0, index).filter((earlier) => earlier === id).length;
    must(copiesOf(game, seat, id)[copy], 'an item').known = EVERYONE;
  });
}

/** Takes an item from its holder, and gives it to the caller. */
function takeFrom(game: Dive, seat: Seat, id: ItemId): Item {
  const { items } = crewOf(game, seat);
  const item = must(byAmmo(game, seat, id)[0], 'an item');
  items.splice(items.indexOf(item), 1);
  return item;
}

/** An item from no deck leaves the game. */
export function discardItem(game: Dive, { id, extra }: Pick<Item, 'id' | 'extra'>): void {
  const { colour } = itemOf(game, id);
  if (colour && !extra) game.world.decks[colour].discards.push(id);
}

/** Uses up an item that a crew member holds. It is discarded, or leaves the game if it is from no deck. */
export function spend(game: Dive, seat: Seat, id: ItemId): void {
  discardItem(game, takeFrom(game, seat, id));
  game.trigger('cardSpent', { seat, card: id });
}

/** Takes cards off an item deck, and gives them to nobody yet. */
export function drawItems(game: Dive, colour: Colour, count: number): ItemId[] {
  return drawCards(game, `${colour} items`, game.world.decks[colour], count);
}

/** Hands items to a crew member, who then drops what they cannot carry. */
export function give(game: Dive, seat: Seat, items: readonly Item[]): void {
  if (items.length === 0) return;
  for (const item of items) {
    item.known |= only(seat);
    crewOf(game, seat).items.push(item);
    const isPublic = item.known === EVERYONE;
    report(game, 'gained', { seat, item: isPublic ? item.id : undefined, colour: itemOf(game, item.id).colour });
    if (!isPublic) report(game, 'identified', { item: item.id }, [seat]);
  }
  if (items.some((item) => isHeavy(game, item))) game.push(freeingHands({ seat }));
  for (const { id } of items) game.trigger('cardGained', { seat, card: id });
  game.trigger('itemsGained', { seat });
}

/** Gives a crew member item cards. Only they see one that is light and has the colour of a deck. */
export function giveCards(game: Dive, seat: Seat, ids: readonly ItemId[]): void {
  if (ids.some((id) => itemOf(game, id).colour)) game.reveal();
  give(
    game,
    seat,
    ids.map((id) => newItem(game, id, only(seat))),
  );
}

/** Shows the crew in a room all that lies on its floor. */
export function showFloor(game: Dive, room: RoomId): void {
  for (const { item } of roomAt(game, room).floor) {
    for (const seat of crewIn(game, room)) {
      if (knows(seat, item)) continue;
      item.known |= only(seat);
      game.reveal();
    }
  }
}

/** Puts an item on a room's floor: one that was held, or a new one by its id. */
export function layDown(game: Dive, room: RoomId, what: Item | ItemId, marker?: string): void {
  const item = typeof what === 'string' ? newItem(game, what) : what;
  roomAt(game, room).floor.push({ item, turn: game.world.turn, marker });
  showFloor(game, room);
}

/** What lies in a seat's room, but for anything that was dropped in this very turn. */
export function withinReach(game: Dive, seat: Seat): readonly Lying[] {
  const { floor } = roomOf(game, seat);
  return floor.length === 0 ? floor : floor.filter(({ turn }) => turn !== game.world.turn);
}

/** Has a crew member take an item that is within reach. */
export function pickUp(game: Dive, seat: Seat, id: ItemId): void {
  const { floor } = roomOf(game, seat);
  const lying = must(withinReach(game, seat).find(({ item }) => item.id === id));
  floor.splice(floor.indexOf(lying), 1);
  give(game, seat, [lying.item]);
}

function stays(game: Dive, item: ItemId, death: boolean): boolean {
  return itemOf(game, item).heavy === true || game.modify('itemStays', false, { item, death });
}

/** Leaves an item in the room, a weapon without its ammo, or discards it. */
export function letGo(game: Dive, room: RoomId, item: Item, { death }: { death: boolean }): void {
  if (!death) item.ammo = 0;
  if (stays(game, item.id, death)) layDown(game, room, item);
  else discardItem(game, item);
}

export interface Drop {
  type: 'drop';
  item: ItemId;
}

/** The preview of dropping an item. */
export function describeDrop(game: Dive, { item }: Drop): DivePreview<Text> {
  const kept = itemOf(game, item).weapon ? msg('It stays here, and loses its ammo.') : msg('It stays here.');
  return {
    label: msg('Drop {item}', { item: theItem(game, item) }),
    item,
    detail: stays(game, item, false) ? kept : msg('It is discarded.'),
  };
}

/** Has a crew member drop an item, which stays in the room or is discarded. */
export function drop(game: Dive, seat: Seat, id: ItemId): void {
  const { room } = crewOf(game, seat);
  const item = takeFrom(game, seat, id);
  item.known = EVERYONE;
  letGo(game, room, item, { death: false });
  report(game, 'dropped', { seat, room, item: id });
}

export const handsFull: Question<{ seat: Seat }, Drop> = brinelock.question<{ seat: Seat }, Drop>('hands-full', {
  prompt: (game) =>
    msg('You can hold {most, plural, one {# heavy item} other {# heavy items}}. Drop one.', {
      most: game.content.numbers.heavyItems,
    }),
  choices: (game, { seat }) => heldIds(game, seat, true).map((item) => ({ type: 'drop', item })),
  describe: (game, _fields, choice) => describeDrop(game, choice),
});

export const freeingHands: FrameKind<{ seat: Seat }> = brinelock
  .frame<{ seat: Seat }>('freeing-hands')
  .step('ask', (game, { seat }) => {
    const heavy = crewOf(game, seat).items.filter((item) => isHeavy(game, item));
    return heavy.length > game.content.numbers.heavyItems ? handsFull({ seat }) : done;
  })
  .step('drop', (game, { seat }, { item }) => {
    drop(game, seat, item);
    return goto('ask');
  });
