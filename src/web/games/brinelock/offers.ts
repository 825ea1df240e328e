// Hangs each legal choice on the room, card, item or crew member that it names.
import type { CrewView, DiveView, ItemId, RoomId } from '../../../games/brinelock/types.ts';
import type { Seat } from '../../../kernel/index.ts';
import type { DiveDecision, DiveOffer } from './types.ts';

/** What the player has tapped: something to do it with, something to do it to, or both. */
export interface Focus {
  /** A place in the hand, which may hold two cards alike. */
  readonly card?: number;
  readonly item?: ItemId;
  readonly room?: RoomId;
  readonly seat?: Seat;
}

/** A decision, with what is needed to place its choices. */
export interface Situation {
  readonly world: DiveView;
  readonly me: CrewView;
  readonly decision: DiveDecision | undefined;
}

/** More choices than this are left to be tapped on the pieces that they name. */
const LONGEST_LIST = 5;
const MOST_TARGETS = 3;
const RARELY_WANTED = ['bang', 'trade', 'set-turret'];

export function isEmpty({ card, item, room, seat }: Focus): boolean {
  return [card, item, room, seat].every((part) => part === undefined);
}

export function roomOf({ world }: Situation, { preview }: DiveOffer): RoomId | undefined {
  return preview.room ?? world.intruders.find(({ id }) => id === preview.intruder)?.room;
}

/** Whether it needs no card or item to be picked first. A shot at an intruder counts, whatever the weapon. */
export function isPlain({ me }: Situation, { choice, preview }: DiveOffer): boolean {
  if (preview.card !== undefined) return false;
  return preview.item === undefined || choice.type === 'shoot' || !me.items.some(({ id }) => id === preview.item);
}

/** The choices that involve everything in focus, plain ones first. */
export function offersOn(situation: Situation, { card, item, room, seat }: Focus): DiveOffer[] {
  const { me, decision } = situation;
  const matching = (decision?.offers ?? []).filter((offer) => {
    const { preview } = offer;
    const place = roomOf(situation, offer) ?? (isPlain(situation, offer) && !isPass(offer) ? me.room : undefined);
    return (
      (card === undefined || preview.card === me.hand?.[card]?.id) &&
      (item === undefined || preview.item === item) &&
      (room === undefined || place === room) &&
      (seat === undefined || preview.seat === seat)
    );
  });
  return matching.sort((a, b) => Number(isPlain(situation, b)) - Number(isPlain(situation, a)));
}

const isPromising = ({ preview: { worth = 0 } }: DiveOffer): boolean => worth > 0;
const isJudged = ({ preview }: DiveOffer): boolean => preview.worth !== undefined;

/** A house rule's action may aim anywhere, so it is listed by its most promising targets, wherever they are. */
function bestOfEach(offers: readonly DiveOffer[]): DiveOffer[] {
  return [...new Set(offers.map(({ choice }) => choice.type))].flatMap((type) => {
    const alike = offers.filter(({ choice }) => choice.type === type);
    if (alike.length <= MOST_TARGETS) return alike;
    return alike.sort((a, b) => (b.preview.worth ?? 0) - (a.preview.worth ?? 0)).slice(0, 1);
  });
}

/** The choices to list while nothing is in focus. */
export function looseOffers(situation: Situation): DiveOffer[] {
  const { me, decision } = situation;
  if (!decision) return [];
  if (decision.kind === 'turn') {
    const here = offersOn(situation, { room: me.room });
    const plain = here.filter((offer) => isPlain(situation, offer) && !isJudged(offer));
    const judged = bestOfEach(decision.offers.filter((offer) => isPlain(situation, offer) && isJudged(offer)));
    const moves = decision.offers.filter(({ choice }) => choice.type === 'move');
    const isTurretHarmless = situation.world.rooms[me.room]?.turret?.status !== 'red';
    const isRare = ({ choice }: DiveOffer): boolean =>
      RARELY_WANTED.includes(choice.type) || (isTurretHarmless && 'fixture' in choice && choice.fixture === 'turret');
    return [
      ...plain.filter((offer) => !isRare(offer)),
      ...judged.filter(isPromising),
      ...moves,
      ...judged.filter((offer) => !isPromising(offer)),
      ...plain.filter(isRare),
    ];
  }
  // A card has no room for odds, so a choice that has some is listed as well.
  const offHand = decision.offers.filter(({ preview }) => preview.card === undefined || preview.risks);
  if (offHand.length <= LONGEST_LIST) return offHand;
  return offHand.filter(({ preview }) => (preview.room ?? me.room) === me.room);
}

/** Whether the next tap may be meant for a room, so that nothing may cover the station. */
export function needsStation(situation: Situation, focus: Focus): boolean {
  if (!situation.decision || focus.room !== undefined) return true;
  return offersOn(situation, focus).some(
    (offer) => (roomOf(situation, offer) ?? situation.me.room) !== situation.me.room,
  );
}

/** The choice that one tap on a piece puts forward, so that a second tap can take it. */
export function likelyOffer(situation: Situation, focus: Focus): DiveOffer | undefined {
  const offers = offersOn(situation, focus);
  const aimed = focus.card !== undefined || focus.item !== undefined || situation.decision?.kind !== 'turn';
  if (!aimed) return offers.find(({ choice }) => choice.type === 'move' || choice.type === 'shoot');
  const uses = offers.filter(({ choice }) => choice.type !== 'drop' && choice.type !== 'trade');
  return uses.length === 1 ? uses[0] : undefined;
}

export function isPass({ choice }: DiveOffer): boolean {
  return choice.type === 'pass';
}

/** Whether a turn offers nothing that takes an action. */
export function isSpent({ offers }: DiveDecision): boolean {
  return offers.every((offer) => isPass(offer) || offer.preview.free);
}

/** The places in the hand that could pay for `offer`: not contamination, nor the card being played. */
export function payable({ me }: Situation, { preview }: DiveOffer, focus: Focus): number[] {
  const hand = me.hand ?? [];
  const played = focus.card ?? hand.findIndex(({ id }) => id === preview.card);
  return hand.flatMap((card, place) => (card.contamination || place === played ? [] : [place]));
}

export function suggestedPayment(situation: Situation, offer: DiveOffer, focus: Focus): number[] {
  const free = payable(situation, offer, focus);
  return (offer.preview.suggested ?? []).flatMap((card) => {
    const at = free.findIndex((place) => situation.me.hand?.[place]?.id === card);
    return at < 0 ? [] : free.splice(at, 1);
  });
}
