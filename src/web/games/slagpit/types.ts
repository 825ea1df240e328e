import type { PitEvents } from '../../../games/slagpit/base/event-data.ts';
import type { Slagpit } from '../../../games/slagpit/base/kit.ts';
import type { DecisionView, Offer, Rolled, View } from '../../../kernel/index.ts';

export type { FighterView, PitView } from '../../../games/slagpit/base/pit-view.ts';
export type { PitPreview } from '../../../games/slagpit/base/preview.ts';
export type { Slagpit };

export type BoutView = View<Slagpit>;
export type PitDecision = DecisionView<Slagpit>;
export type PitOffer = Offer<Slagpit>;

type Events = PitEvents & { roll: Rolled };

/** An event, told apart by its type. A house rule's own events match none of these. */
export type PitEvent = {
  [Type in keyof Events]: { readonly type: Type; readonly text: string; readonly data: Events[Type] };
}[keyof Events];
