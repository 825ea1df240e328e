import { useState } from 'react';
import type { ItemId, RoomId } from '../../../games/brinelock/types.ts';
import type { Seat } from '../../../kernel/index.ts';
import type { BoardProps } from '../screen.ts';
import { isPass, likelyOffer, offersOn, payable, suggestedPayment, type Focus, type Situation } from './offers.ts';
import type { DiveOffer } from './types.ts';

/** A choice in the making. Nothing is sent until it is confirmed. */
export interface Selection {
  readonly focus: Focus;
  readonly offer: DiveOffer | undefined;
  /** The places in the hand of the cards that will pay. */
  readonly payment: readonly number[];
  readonly tapRoom: (room: RoomId) => void;
  readonly tapCard: (card: number) => void;
  readonly tapItem: (item: ItemId) => void;
  readonly tapSeat: (seat: Seat) => void;
  readonly tapOffer: (offer: DiveOffer) => void;
  /** Present once there is an offer, and it is paid for. */
  readonly confirm: (() => void) | undefined;
  readonly cancel: () => void;
}

interface Tapped {
  readonly decision: number | undefined;
  readonly focus: Focus;
  /** An index into the decision's offers, which outlives a fresh copy of the view. */
  readonly offer: number;
  readonly payment: readonly number[];
}

export function useSelection(situation: Situation, choose: BoardProps['choose']): Selection {
  const { decision, me } = situation;
  const nothing: Tapped = { decision: decision?.id, focus: {}, offer: -1, payment: [] };
  const [stored, setTapped] = useState(nothing);
  const tapped = stored.decision === decision?.id ? stored : nothing;
  const { focus, payment } = tapped;
  const offer = decision?.offers[tapped.offer];
  const cost = offer?.preview.cost ?? 0;
  const onTurn = decision?.kind === 'turn';

  const cancel = (): void => setTapped(nothing);

  function select(next: Focus, picked = likelyOffer(situation, next)): void {
    setTapped({
      ...nothing,
      focus: next,
      offer: picked && decision ? decision.offers.indexOf(picked) : -1,
      payment: picked ? suggestedPayment(situation, picked, next) : [],
    });
  }

  /** A card or item in focus stays there if it can be used on the target. */
  function aim(target: Focus): void {
    const withTool = { card: focus.card, item: focus.item, ...target };
    select(offersOn(situation, withTool).length > 0 ? withTool : target);
  }

  function take({ choice }: DiveOffer, places: readonly number[] = []): void {
    cancel();
    // The game asks for a cost one card at a time.
    choose(
      choice,
      places.map((place) => ({ type: 'pay', card: me.hand?.[place]?.id })),
    );
  }

  function tapCard(card: number): void {
    if (offer && cost > 0 && payable(situation, offer, focus).includes(card)) {
      const next = payment.includes(card) ? payment.filter((place) => place !== card) : [...payment, card].slice(-cost);
      return setTapped({ ...tapped, payment: next });
    }
    if (focus.card === card) cancel();
    else select({ card });
  }

  const confirm = offer && payment.length === cost ? () => take(offer, payment) : undefined;
  return {
    focus,
    offer,
    payment,
    confirm,
    cancel,
    tapCard,
    tapRoom: (room) => (focus.room !== room ? aim({ room }) : offer ? confirm?.() : cancel()),
    tapItem: (item) => (focus.item === item ? cancel() : select({ item })),
    tapSeat: (seat) => (focus.seat === seat ? cancel() : aim({ seat })),
    tapOffer(picked) {
      if (!onTurn || isPass(picked)) take(picked);
      else if (picked === offer) confirm?.();
      else select(focus, picked);
    },
  };
}
