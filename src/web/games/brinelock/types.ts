import type { Brinelock } from '../../../games/brinelock/types.ts';
import type { DecisionView, Offer, View } from '../../../kernel/index.ts';
import type { BoardProps } from '../screen.ts';

export type SeatView = View<Brinelock>;
export type DiveDecision = DecisionView<Brinelock>;
export type DiveOffer = Offer<Brinelock>;
export type DiveBoardProps = BoardProps<Brinelock>;
