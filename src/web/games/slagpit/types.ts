import type { BoutEvents } from '../../../games/slagpit/base/event-data.ts';
import type { Slagpit } from '../../../games/slagpit/base/kit.ts';
import type { DecisionView, Offer, Rolled, View } from '../../../kernel/index.ts';

export type { FighterView, BoutView } from '../../../games/slagpit/base/view-types.ts';
export type { BoutPreview } from '../../../games/slagpit/base/preview.ts';
export type { Slagpit };

export type SlagpitView = View<Slagpit>;
export type BoutDecision = DecisionView<Slagpit>;
export type BoutOffer = Offer<Slagpit>;

type Events = BoutEvents & { roll: Rolled };

/** An event, told apart by its type. A house rule's own events match none of these. */
export type BoutEvent = {
  [Type in keyof Events]: { readonly type: Type; readonly text: string; readonly data: Events[Type] };
}[keyof Events];
