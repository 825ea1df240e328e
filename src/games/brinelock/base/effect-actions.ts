import { msg, must, term, type Seat, type Text } from '../../../kernel/index.ts';
import type { Effect } from '../content/schema.ts';
import { IN_COMBAT, MALFUNCTION, NO_CHOICES, roomActionCost } from './action.ts';
import { STOCK_AIMS, type Aim } from './effects/handler.ts';
import { handlerOf, whyIdle } from './effects/index.ts';
import { report } from './events.ts';
import { discard } from './hand.ts';
import { heldIds, show, spend } from './items.ts';
import { brinelock, type CrewAction, type Dive, type Traits } from './kit.ts';
import type { ItemSpec } from './shapes.ts';
import { cardOfRoom, crewOf, inCombat, roomOf } from './station.ts';
import type { DivePreview } from './view-types.ts';
import { cardOf, itemOf, printed, textOf } from './words.ts';
import type { CardId, ItemId } from './world.ts';

export type Aimed<Type extends string = string> = Aim & { readonly type: Type };
export type PlayCard = Aimed<'play-card'> & { readonly card: CardId };
export type UseItem = Aimed<'use-item'> & { readonly item: ItemId };

/** Turns aims into choices of one type. Those of the stock aims are made once, since most turns offer a dozen. */
function choicesOfType<Type extends string>(type: Type): (aims: readonly Aim[]) => readonly Aimed<Type>[] {
  const stock = new Map(STOCK_AIMS.map((aim) => [aim, { type, ...aim }]));
  const choiceOf = (aim: Aim): Aimed<Type> => stock.get(aim) ?? { type, ...aim };
  return (aims) => (aims.length === 0 ? NO_CHOICES : aims.map(choiceOf));
}

/** An action that is always the same effect. */
export function basicAction(type: string, label: Text, effect: Effect, traits: Traits<Aimed>): CrewAction<Aimed> {
  const handler = handlerOf(effect);
  const choicesOf = choicesOfType(type);
  return brinelock.action<Aimed>({
    type,
    label,
    traits: { ...traits, effect: () => effect },
    offer: (game, seat) => choicesOf(handler.aims(game, seat, effect)),
    whyNot: (game, seat) => whyIdle(game, seat, effect),
    describe: (game, seat, aim) => handler.describe(game, seat, effect, aim),
    perform: (game, seat, aim) => handler.apply(game, seat, effect, aim),
  });
}

const effectOfCard = (game: Dive, card: CardId): Effect => must(cardOf(game, card).effect, 'an effect');
const effectOfItem = (game: Dive, item: ItemId): Effect => must(itemOf(game, item).effect, 'an effect');
const effectOfRoom = (game: Dive, seat: Seat): Effect => must(cardOfRoom(game, crewOf(game, seat).room).effect);

const wordedCard = (game: Dive, id: CardId): ItemSpec => ({ ...cardOf(game, id), text: textOf(cardOf(game, id)) });

function describeUse(game: Dive, seat: Seat, source: ItemSpec, aim: Aimed): DivePreview<Text> {
  const effect = must(source.effect, 'an effect');
  const { label, detail = printed(source.text), ...rest } = handlerOf(effect).describe(game, seat, effect, aim);
  return { label: msg('{card}: {use}', { card: term(source.title), use: label }), detail, ...rest };
}

export function whyNotCard(game: Dive, seat: Seat, card: CardId): Text | undefined {
  const { effect, combat } = cardOf(game, card);
  if (!effect) return msg('It can only be discarded when you pass, or scanned away.');
  return !combat && inCombat(game, seat) ? IN_COMBAT : whyIdle(game, seat, effect);
}

/** The card itself is the price, so only a toll is paid on top. */
export const playCard: CrewAction<PlayCard> = brinelock.action<PlayCard>({
  type: 'play-card',
  label: msg('Play a card'),
  traits: {
    combat: true,
    cost: (game, seat, choice) => handlerOf(effectOfCard(game, choice.card)).toll?.(game, seat, choice) ?? 0,
    effect: (game, _seat, { card }) => effectOfCard(game, card),
    declare: (game, seat, { card }) => discard(game, seat, card, 'played'),
  },
  offer(game, seat) {
    const { hand } = crewOf(game, seat);
    const fighting = inCombat(game, seat);
    const choices: PlayCard[] = [];
    hand.forEach((card, place) => {
      const { effect, combat } = cardOf(game, card);
      if (!effect || (fighting && !combat) || hand.indexOf(card) < place) return;
      for (const aim of handlerOf(effect).aims(game, seat, effect)) choices.push({ type: 'play-card', card, ...aim });
    });
    return choices;
  },
  describe: (game, seat, choice) =>
    Object.assign(describeUse(game, seat, wordedCard(game, choice.card), choice), { card: choice.card }),
  perform(game, seat, choice) {
    const effect = effectOfCard(game, choice.card);
    const { discards } = crewOf(game, seat).deck;
    // It is out of the discards while it works, or a card that draws could draw itself for ever.
    const played = discards.splice(discards.lastIndexOf(choice.card), 1);
    handlerOf(effect).apply(game, seat, effect, choice);
    discards.push(...played);
  },
});

/** Uses an item up, unless it is reusable. Its effect is the caller's to bring about. */
export function useUp(game: Dive, seat: Seat, item: ItemId): void {
  if (!itemOf(game, item).reusable) spend(game, seat, item);
  report(game, 'used', { seat, item });
  game.trigger('itemUsed', { seat, item });
}

export const useItem: CrewAction<UseItem> = brinelock.action<UseItem>({
  type: 'use-item',
  label: msg('Use an item'),
  traits: {
    cost: 1,
    combat: true,
    effect: (game, _seat, { item }) => effectOfItem(game, item),
    declare: (game, seat, { item }) => show(game, seat, [item]),
  },
  offer(game, seat) {
    const choices: UseItem[] = [];
    for (const item of heldIds(game, seat)) {
      const { effect } = itemOf(game, item);
      if (!effect) continue;
      for (const aim of handlerOf(effect).aims(game, seat, effect)) choices.push({ type: 'use-item', item, ...aim });
    }
    return choices;
  },
  whyNot: () => msg('You have no item that is of use here.'),
  describe: (game, seat, choice) =>
    Object.assign(describeUse(game, seat, itemOf(game, choice.item), choice), { item: choice.item }),
  perform(game, seat, choice) {
    const effect = effectOfItem(game, choice.item);
    useUp(game, seat, choice.item);
    handlerOf(effect).apply(game, seat, effect, choice);
  },
});

function whyRoomIsShut(game: Dive, seat: Seat): Text | undefined {
  const { effect, uses = Infinity } = cardOfRoom(game, crewOf(game, seat).room);
  const { malfunction, used } = roomOf(game, seat);
  if (!effect) return msg('This room has no action.');
  if (malfunction) return MALFUNCTION;
  return used < uses ? undefined : msg('This room has been used up.');
}

const roomChoicesOf = choicesOfType('room-action');

export const roomAction: CrewAction<Aimed<'room-action'>> = brinelock.action<Aimed<'room-action'>>({
  type: 'room-action',
  label: msg('Room action'),
  traits: {
    cost: roomActionCost,
    effect: effectOfRoom,
    declare: (game, seat, aim) => handlerOf(effectOfRoom(game, seat)).declare?.(game, seat, aim),
  },
  offer(game, seat) {
    if (whyRoomIsShut(game, seat)) return NO_CHOICES;
    const effect = effectOfRoom(game, seat);
    return roomChoicesOf(handlerOf(effect).aims(game, seat, effect));
  },
  whyNot: (game, seat) => whyRoomIsShut(game, seat) ?? whyIdle(game, seat, effectOfRoom(game, seat)),
  describe(game, seat, aim) {
    const effect = effectOfRoom(game, seat);
    const { label, detail, risks } = handlerOf(effect).describe(game, seat, effect, aim);
    return { label, detail, risks, room: crewOf(game, seat).room };
  },
  perform(game, seat, aim) {
    const effect = effectOfRoom(game, seat);
    roomOf(game, seat).used++;
    handlerOf(effect).apply(game, seat, effect, aim);
    game.trigger('roomUsed', { seat, room: crewOf(game, seat).room });
  },
});
