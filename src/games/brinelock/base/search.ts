import { done, goto, msg, must, type FrameKind, type Question, type Seat } from '../../../kernel/index.ts';
import { report } from './events.ts';
import { distinct } from './hand.ts';
import { discardItem, drawItems, giveCards } from './items.ts';
import { brinelock, type Dive } from './kit.ts';
import { levelOf } from './layout.ts';
import { credit } from './objectives.ts';
import { cardOfRoom, crewOf, isInside, roomOf } from './station.ts';
import { itemOf, printed, theItem } from './words.ts';
import type { ItemId } from './world.ts';

export function searchOf(game: Dive, seat: Seat): { look: number; keep: number } {
  const { room } = crewOf(game, seat);
  return game.modify('search', must(game.content.numbers.search[levelOf(room) - 1]), { seat, room });
}

interface Keep {
  type: 'keep';
  item: ItemId;
}
interface Keeping {
  seat: Seat;
  /** How many are chosen so far. They are the first of those found. */
  kept: number;
}

/** It is asked even when the cards are all alike, which is the searcher's secret. */
export const keepQuestion: Question<Keeping, Keep> = brinelock.question<Keeping, Keep>('keep', {
  prompt: (_game, { kept }) => (kept === 0 ? msg('Choose an item to keep.') : msg('Choose another item to keep.')),
  choices: (game, { seat, kept }) =>
    distinct(crewOf(game, seat).found.slice(kept)).map((item) => ({ type: 'keep', item })),
  describe: (game, _fields, { item }) => ({
    label: msg('Keep {item}', { item: theItem(game, item) }),
    item,
    detail: printed(itemOf(game, item).text),
  }),
  alwaysAsk: true,
});

export const searching: FrameKind<Keeping & { extra: number }> = brinelock
  .frame<Keeping & { extra: number }>('search')
  .step('look', (game, { seat, extra }) => {
    const crew = crewOf(game, seat);
    if (!isInside(game, seat) || roomOf(game, seat).searches === 0) return done;
    roomOf(game, seat).searches--;
    credit(game, seat, 'search');
    crew.found = drawItems(game, must(cardOfRoom(game, crew.room).colour), searchOf(game, seat).look + extra);
  })
  .step('ask', (game, { seat, kept }) => {
    const crew = crewOf(game, seat);
    const { keep } = searchOf(game, seat);
    if (kept < keep && crew.found.length > keep) return keepQuestion({ seat, kept });
    const left = crew.found.splice(keep);
    for (const id of left) discardItem(game, { id });
    report(game, 'searched', { seat, room: crew.room, left });
    giveCards(game, seat, crew.found.splice(0));
    game.trigger('searched', { seat, room: crew.room });
    return done;
  })
  .step('keep', (game, fields, { item }) => {
    const { found } = crewOf(game, fields.seat);
    found.splice(found.indexOf(item, fields.kept), 1);
    found.splice(fields.kept++, 0, item);
    return goto('ask');
  });
