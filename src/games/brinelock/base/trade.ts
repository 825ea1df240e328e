import {
  done,
  goto,
  listed,
  msg,
  must,
  type FrameKind,
  type Question,
  type Seat,
  type Text,
} from '../../../kernel/index.ts';
import { report } from './events.ts';
import { distinct } from './hand.ts';
import { copiesOf, give } from './items.ts';
import { brinelock, type Dive } from './kit.ts';
import { crewOf, only } from './station.ts';
import { theItem } from './words.ts';
import type { Item, ItemId } from './world.ts';

interface Side {
  seat: Seat;
  /** What is on offer, by its places among the seat's items, since only the two traders may know what it is. */
  offered: number[];
}

export interface Trade {
  sides: [Side, Side];
  /** The one who began makes an offer, the other answers it, and the first confirms if the answer added anything. */
  stage: 'offer' | 'answer' | 'confirm';
}

type Barter = { type: 'refuse' | 'agree' } | { type: 'offer'; item: ItemId };

export function onOffer(game: Dive, { seat, offered }: Side): Item[] {
  return offered.map((place) => must(crewOf(game, seat).items[place]));
}

function spoken(game: Dive, side: Side): Text {
  return side.offered.length > 0 ? listed(onOffer(game, side).map(({ id }) => theItem(game, id))) : msg('nothing');
}

export function ownFirst({ sides: [first, second], stage }: Trade): [Side, Side] {
  return stage === 'answer' ? [second, first] : [first, second];
}

export const barter: Question<Trade & { seat: Seat }, Barter> = brinelock.question<Trade & { seat: Seat }, Barter>(
  'barter',
  {
    prompt(game, trade) {
      const [own, other] = ownFirst(trade);
      const name = game.name(other.seat);
      const yours = spoken(game, own);
      if (trade.stage === 'offer') return msg('You offer {name} {yours}.', { name, yours });
      if (own.offered.length === 0) return msg('{name} offers you {theirs}.', { name, theirs: spoken(game, other) });
      return msg('You offer {name} {yours}. {name} offers {theirs}.', { name, yours, theirs: spoken(game, other) });
    },
    choices(game, trade) {
      const [{ seat, offered }] = ownFirst(trade);
      const spare = trade.stage === 'confirm' ? [] : crewOf(game, seat).items.filter((_, at) => !offered.includes(at));
      const offers = distinct(spare.map(({ id }) => id)).map((item): Barter => ({ type: 'offer', item }));
      return [{ type: 'refuse' }, { type: 'agree' }, ...offers];
    },
    describe(game, { stage }, choice) {
      if (choice.type === 'offer')
        return { label: msg('Offer {item}', { item: theItem(game, choice.item) }), item: choice.item };
      return {
        label: choice.type === 'refuse' ? msg('No trade') : stage === 'offer' ? msg('Make this offer') : msg('Agree'),
      };
    },
  },
);

function addToOffer(game: Dive, own: Side, id: ItemId): void {
  const { items } = crewOf(game, own.seat);
  const item = must(copiesOf(game, own.seat, id).find((copy) => !own.offered.includes(items.indexOf(copy))));
  own.offered.push(items.indexOf(item));
}

function showOffer(game: Dive, [own, other]: [Side, Side]): void {
  for (const item of onOffer(game, own)) item.known |= only(other.seat);
  game.reveal();
}

function exchange(game: Dive, { sides }: Trade): void {
  const [given, taken] = sides.map((side) => onOffer(game, side));
  for (const { seat, offered } of sides) {
    const crew = crewOf(game, seat);
    crew.items = crew.items.filter((_, place) => !offered.includes(place));
  }
  give(game, sides[1].seat, must(given));
  give(game, sides[0].seat, must(taken));
}

/** A bot that has offered the item that it was asked for has done its task. One that is refused notes when. */
function settle(game: Dive, { sides }: Trade, agreed: boolean): void {
  for (const [own, other] of [sides, sides.toReversed()] as [Side, Side][]) {
    const crew = crewOf(game, own.seat);
    const task = crew.asked?.by === other.seat ? crew.asked.task : undefined;
    if (task?.type === 'give' && onOffer(game, own).some(({ id }) => id === task.item)) delete crew.asked;
    if (!agreed && game.seat(own.seat).player !== 'human' && game.seat(other.seat).player === 'human')
      crew.rebuffed = game.world.round;
  }
}

export const trading: FrameKind<Trade> = brinelock
  .frame<Trade>('trade')
  .step('ask', (_game, trade) => {
    const [first, second] = trade.sides.map(({ seat, offered }) => ({ seat, offered: [...offered] }));
    return barter({ seat: ownFirst(trade)[0].seat, stage: trade.stage, sides: [must(first), must(second)] });
  })
  .step('answer', (game, trade, choice) => {
    if (choice.type === 'offer') {
      addToOffer(game, ownFirst(trade)[0], choice.item);
      return goto('ask');
    }
    const [{ seat }, { seat: partner, offered }] = trade.sides;
    const agreed = choice.type === 'agree';
    if (agreed && (trade.stage === 'offer' || (trade.stage === 'answer' && offered.length > 0))) {
      showOffer(game, ownFirst(trade));
      trade.stage = trade.stage === 'offer' ? 'answer' : 'confirm';
      return goto('ask');
    }
    report(game, 'traded', { seat, partner, agreed });
    settle(game, trade, agreed);
    if (agreed) exchange(game, trade);
    return done;
  });

export function beginTrade(game: Dive, ...seats: [Seat, Seat]): void {
  const side = (seat: Seat): Side => ({ seat, offered: [] });
  game.push(trading({ sides: [side(seats[0]), side(seats[1])], stage: 'offer' }));
}
