import type { Direction, Square } from '../arena/index.ts';
import type { Card } from '../content/content.ts';

/** The choices of the question `turn`. House rules add `fire-mount`, `use-key`, `take-blood` and their own. */
export type TurnChoice =
  /** By the safest way that the points allow, and then the shortest. */
  | { readonly type: 'move'; readonly to: Square }
  /** One step that no `move` makes: over a cliff edge, or onto a belt where another way is better. */
  | { readonly type: 'step'; readonly direction: Direction }
  | { readonly type: 'vault' | 'teleport' | 'blink' | 'ghost-step'; readonly to: Square }
  /** A mine or a vest has the fighter's own square as its target. */
  | { readonly type: 'fire'; readonly slot: number; readonly target: Square }
  | { readonly type: 'shove'; readonly target: Square }
  /** By its place in the world's `loot`. */
  | { readonly type: 'take'; readonly loot: number }
  | { readonly type: 'drop' | 'refill'; readonly slot: number }
  | { readonly type: 'heal'; readonly card: Card; readonly health: number; readonly speed: number }
  | { readonly type: 'load'; readonly card: Card }
  | { readonly type: 'open-crate' | 'stim' | 'reroll' | 'overheat' | 'pull-lever' | 'end-turn' };

/** The choices of the questions `spawn`, `keep`, `shed`, `cancel-wounds` and `push-direction`, in that order. */
export type OtherChoice =
  | { readonly type: 'spawn'; readonly at: Square }
  | { readonly type: 'keep'; readonly card: Card }
  /** A weapon has a slot; gear has none. */
  | { readonly type: 'shed'; readonly card: Card; readonly slot?: number }
  | { readonly type: 'cancel'; readonly cards: readonly Card[] }
  | { readonly type: 'push'; readonly direction: Direction };

export type BoutChoice = TurnChoice | OtherChoice;

type Narrowed<Each, Type> = Each extends { readonly type: infer Types }
  ? Type extends Types
    ? Each & { readonly type: Type }
    : never
  : never;

export type ChoiceOf<Type extends BoutChoice['type']> = Narrowed<BoutChoice, Type>;
