import type { Card, Colour } from '../content/schema.ts';
import type { Derived, Dive } from './kit.ts';
import { printedObjectives } from './objectives.ts';
import type { ItemSpec } from './shapes.ts';
import { textOf } from './words.ts';
import type { ItemId } from './world.ts';

// Cards and items are read at every decision, and that is quickest when each has every field, in one order.

function uniformCard({ title, text, worth, effect, combat }: Card): Card {
  return { title, text, worth, effect, combat };
}

function uniformItem(item: ItemSpec): ItemSpec {
  const { title, text, worth, effect, colour, copies, heavy, bulk, weapon, reusable, look, faceUp } = item;
  return { title, text, worth, effect, colour, copies, heavy, bulk, weapon, reusable, look, faceUp };
}

function tableOf<V>(record: Readonly<Record<string, V>>, copy: (value: V) => V): Map<string, V> {
  return new Map(Object.entries(record).map(([id, value]) => [id, copy(value)]));
}

function deckOf(items: Derived['items'], colour: Colour): ItemId[] {
  return [...items].flatMap(([id, item]) => (item.colour === colour ? Array<ItemId>(item.copies ?? 0).fill(id) : []));
}

export function derive(game: Dive): Derived {
  const printed = game.content.items;
  const items = tableOf(game.modify('items', printed, {}), uniformItem);
  for (const [id, item] of items) {
    const card = printed[id];
    if (card?.text === item.text) items.set(id, { ...item, text: textOf(card) });
  }
  return {
    cards: tableOf(game.content.cards, uniformCard),
    items,
    decks: { red: deckOf(items, 'red'), yellow: deckOf(items, 'yellow'), green: deckOf(items, 'green') },
    objectives: game.modify('objectives', printedObjectives(game), {}),
    layout: undefined,
  };
}
