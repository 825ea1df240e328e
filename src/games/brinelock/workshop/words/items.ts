// A light item is its holder's secret until it has been shown, so these words see only those that are face up.
import { msg, term, type Seat, type Text } from '../../../../kernel/index.ts';
import { blank, clamp, declaredAs, type PickBlank, type Site, type Word } from '../../../../workshop/index.ts';
import { report } from '../../base/events.ts';
import { shedding } from '../../base/forfeits.ts';
import { distinct } from '../../base/hand.ts';
import { drawItems, give, giveCards, holds, layDown, newItem, spend } from '../../base/items.ts';
import type { Brinelock, Dive } from '../../base/kit.ts';
import { crewOf, EVERYONE, roomAt } from '../../base/station.ts';
import { itemOf, theItem, theRoom } from '../../base/words.ts';
import type { Item, ItemId } from '../../base/world.ts';
import { ITEMS as PRINTED } from '../../content/items.ts';
import type { Colour } from '../../content/schema.ts';
import { MOST } from '../limits.ts';
import { amount, oneItem, onePlayer, players, rooms, signed, tell, way, word } from './common.ts';
import { byAmount, eachInside } from './crew-effects.ts';
import { eachRoom } from './room-effects.ts';

const printedNames = Object.entries(PRINTED).map(([id, { title }]) => [id, term(title.toLowerCase())]);

/** An item of the base game, or one that the rule adds. */
export const itemName: PickBlank = blank.declared(
  msg('item'),
  ['item'],
  Object.fromEntries(printedNames) as Record<string, Text>,
);

export const deckBlank: PickBlank<Colour> = blank.pick(msg('deck'), {
  red: term('red'),
  yellow: term('yellow'),
  green: term('green'),
});

export function itemIdOf({ names, parts }: Site<Brinelock>, name: string): ItemId {
  const isPrinted = Object.hasOwn(PRINTED, name);
  return isPrinted ? name : `${parts.data.id}:${declaredAs(names, name).index}`;
}

function faceUp(game: Dive, seat: Seat | undefined): ItemId[] {
  const items = seat === undefined ? [] : crewOf(game, seat).items;
  return distinct(items.filter(({ known }) => known === EVERYONE).map(({ id }) => id));
}

const extra = (game: Dive, id: ItemId): Item => ({ ...newItem(game, id), extra: true });
const hasRoom = (game: Dive, seat: Seat): boolean => crewOf(game, seat).items.length < MOST.items;
const SHOWN = msg('Heavy items are face up, as are light ones that have been shown or came from no deck.');
const EXTRA = msg('An extra copy, face up, which never goes into a deck.');

export const ITEMS: readonly Word[] = [
  word({
    id: 'named-card',
    kind: 'card',
    says: 'the {name}',
    called: msg('the grenade, the bandage, …'),
    sight: 'nothing',
    blanks: { name: { ...itemName, initial: 'grenade' } },
    make({ name }, site) {
      const id = itemIdOf(site, name);
      return () => id;
    },
  }),
  word({
    id: 'named-cards',
    kind: 'cards',
    says: 'the {names}',
    called: msg('a list of items'),
    sight: 'nothing',
    blanks: { names: blank.many(itemName) },
    make({ names }, site) {
      const ids = distinct(names.map((name) => itemIdOf(site, name)));
      return () => ids;
    },
  }),
  word({
    id: 'cards-of',
    kind: 'cards',
    says: 'every face-up item of {who}',
    about: SHOWN,
    blanks: { who: onePlayer },
    make:
      ({ who }) =>
      (env) =>
        faceUp(env.game, who(env)),
  }),
  word({
    id: 'holds',
    kind: 'condition',
    says: '{who} holds {card} face up',
    about: SHOWN,
    blanks: { who: onePlayer, card: oneItem },
    make:
      ({ who, card }) =>
      (env) =>
        faceUp(env.game, who(env)).includes(card(env) ?? ''),
  }),
  word({
    id: 'holds-secretly',
    kind: 'condition',
    says: 'they hold {card}, face up or down',
    needs: ['player'],
    sight: 'secrets',
    blanks: { card: oneItem },
    make:
      ({ card }) =>
      (env) =>
        holds(env.game, env.roles.player as Seat, card(env) ?? ''),
  }),

  word({
    id: 'draw-item',
    kind: 'effect',
    says: 'give {who} the top {deck} item',
    blanks: { who: players, deck: deckBlank },
    make:
      ({ who, deck }) =>
      (env) =>
        eachInside(
          env,
          who,
          (seat) => hasRoom(env.game, seat) && giveCards(env.game, seat, drawItems(env.game, deck, 1)),
        ),
  }),
  word({
    id: 'give',
    kind: 'effect',
    says: 'give {card} to {who}',
    about: EXTRA,
    blanks: { card: oneItem, who: players },
    make:
      ({ who, card }) =>
      (env) => {
        const { game } = env;
        const id = card(env);
        if (id !== undefined)
          eachInside(env, who, (seat) => hasRoom(game, seat) && give(game, seat, [extra(game, id)]));
      },
  }),
  word({
    id: 'leave-card',
    kind: 'effect',
    says: 'leave {card} on the floor of {where}',
    about: msg('An extra copy. A light item can be picked up only with the house rule “Picking up items”.'),
    blanks: { card: oneItem, where: rooms },
    make:
      ({ card, where }) =>
      (env) => {
        const { game } = env;
        const item = card(env);
        eachRoom(env, where, (room) => {
          if (item === undefined || roomAt(game, room).floor.length >= MOST.items) return;
          layDown(game, room, extra(game, item));
          tell(game, 'item-left', { room, item }, () =>
            msg('On the floor of {room} lies {item}.', { room: theRoom(game, room), item: theItem(game, item) }),
          );
        });
      },
  }),
  word({
    id: 'discard',
    kind: 'effect',
    says: 'make {who} discard {card}, if it is face up',
    about: SHOWN,
    compound: true,
    blanks: { who: players, card: oneItem },
    make:
      ({ who, card }) =>
      (env) => {
        const { game } = env;
        const item = card(env) ?? '';
        eachInside(env, who, (seat) => {
          if (!faceUp(game, seat).includes(item)) return;
          tell(game, 'item-lost', { seat, item }, () =>
            msg('{name} loses {item}.', { name: game.name(seat), item: theItem(game, item) }),
          );
          spend(game, seat, item);
        });
      },
  }),
  byAmount(
    'drop-down-to',
    'make {who} drop light items down to {amount}',
    (game, seat, most) => game.push(shedding({ seat, most })),
    msg('They choose which.'),
  ),
  word({
    id: 'change-ammo',
    kind: 'effect',
    says: '{how} the ammo in each weapon of {who} by {amount}',
    about: msg('Never beyond what it holds.'),
    blanks: { how: way, who: players, amount },
    make: (blanks) => (env) => {
      const { game } = env;
      const change = signed(blanks.how, blanks.amount(env));
      eachInside(env, blanks.who, (seat) => {
        for (const held of crewOf(game, seat).items) {
          const item = held.id;
          const ammo = clamp(held.ammo + change, 0, Math.max(held.ammo, itemOf(game, item).weapon?.capacity ?? 0));
          if (ammo === held.ammo) continue;
          held.ammo = ammo;
          if (change > 0) report(game, 'reloaded', { seat, item, ammo });
          else {
            tell(game, 'unloaded', { seat, item, ammo }, () =>
              msg('{name} has {ammo} ammo left in {item}.', { name: game.name(seat), ammo, item: theItem(game, item) }),
            );
          }
        }
      });
    },
  }),
];
