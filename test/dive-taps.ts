import { looseOffers, offersOn, roomOf, type Focus, type Situation } from '../src/web/games/brinelock/offers.ts';
import type { DiveOffer } from '../src/web/games/brinelock/types.ts';

/** What to tap on Brinelock's screen so that it lists `offer`, and where in the list it then is. */
export function tapsTo(situation: Situation, offer: DiveOffer): { focus: Focus; index: number } | undefined {
  const { card, item, seat } = offer.preview;
  const { hand = [], items } = situation.me;
  const room = roomOf(situation, offer);
  const loose = looseOffers(situation).indexOf(offer);
  if (loose >= 0 && offer.choice.type !== 'move') return { focus: {}, index: loose };

  const pieces: (Focus | false)[] = [
    card !== undefined && { card: hand.findIndex(({ id }) => id === card) },
    item !== undefined && items.some(({ id }) => id === item) && { item },
    room !== undefined && { room },
    seat !== undefined && { seat },
  ];
  return pieces
    .filter((focus) => focus !== false)
    .map((focus) => ({ focus, index: offersOn(situation, focus).indexOf(offer) }))
    .find(({ index }) => index >= 0);
}
