import type { Square } from '../arena/index.ts';
import type { Shot } from './terms.ts';

/** What a house rule can tell the heuristic bot. Worth is counted in wounds dealt, and a frag is worth about 6. */
export type Hint =
  /** A square to head for, even from afar. */
  | { readonly type: 'goal'; readonly square: Square; readonly worth: number }
  /** A square that the mode or a crate would have the bot head for, and that it should not. */
  | { readonly type: 'no-goal'; readonly square: Square }
  /** A square that it costs something to enter, even in passing. */
  | { readonly type: 'keep-off'; readonly square: Square; readonly worth: number }
  /** What it is worth to end the turn on any of these squares; below 0 where that is dangerous. */
  | { readonly type: 'stand'; readonly squares: readonly Square[]; readonly worth: number }
  /** A gun that the bot could fire from the shot's square, at any target that it `covers`. */
  | { readonly type: 'post'; readonly shot: Shot; readonly covers: (target: Square) => boolean }
  /** A type of choice to take at once if its worth is above 0, and never if it is below. */
  | { readonly type: 'choice'; readonly choice: string; readonly worth: number };
