import type { ItemId, RoomId } from './world.ts';

/** What a house rule tells the heuristic bot. A `worth` of 10 is about one card well spent, and a wound costs 15. */
export type Hint =
  /** Make a choice with these fields. With `room`, it is worth going there for; a `vital` one holds up leaving. */
  | {
      readonly kind: 'do';
      readonly choice: Readonly<Record<string, unknown>>;
      readonly worth: number;
      readonly room?: RoomId;
      readonly vital?: boolean;
    }
  /** Entering this room costs about so many wounds. */
  | { readonly kind: 'avoid'; readonly room: RoomId; readonly wounds: number }
  /** This item is worth more than its card says. */
  | { readonly kind: 'want'; readonly item: ItemId; readonly worth: number }
  /** An objective needs more kills, or rooms that are still face down. */
  | { readonly kind: 'hunt' | 'explore' };
