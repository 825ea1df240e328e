import type { Seat, Text } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import type { Gun, Source } from '../content/content.ts';
import type { BoutAction } from './kit.ts';
import type { Side } from './world.ts';

/** What does harm, and who answers for it. */
export interface Cause {
  readonly source: Source;
  /** Who is credited with a frag: the victim, if it is their own doing; `null`, if nobody is. */
  readonly by: Seat | null;
}

/** Squares that hurt whoever enters them. Moves go round them, vaults go over them, and previews show their odds. */
export interface Hazard {
  readonly source: Source;
  readonly squares: readonly Square[];
  /** Its damage dice. A `fatal` hazard frags with no roll. */
  readonly dice: number | 'fatal';
  /** Who is credited. Otherwise it is whoever pushed the victim, or the victim. */
  readonly owner?: Seat;
  /** It hurts only on the way in, not from one of its squares to another. */
  readonly perEntry?: boolean;
}

/** A gun that is ready to fire. */
export interface Shot {
  readonly gun: Gun;
  /** `null` for a gun with no operator. */
  readonly seat: Seat | null;
  readonly from: Square;
  /** The accuracy dice, the gun's own included. */
  readonly accuracy: number;
}

/** One accuracy roll, against one target or several. */
export interface Volley {
  readonly shot: Shot;
  readonly targets: readonly Square[];
}

export interface Frag extends Cause {
  readonly seat: Seat;
  readonly square: Square;
  /** The wounds of the attack: bonus wounds included, before any were cancelled. */
  readonly wounds: number;
  /** Whether anything is left on the square. If not, weapons are discarded and a flag goes home. */
  readonly drops: boolean;
  /** Whether the drop has a blood counter in it. */
  readonly blood: boolean;
}

/** Something that may score. A `hold` is standing on a control point when a round ends. */
export type Deed =
  | { readonly type: 'frag'; readonly frag: Frag }
  | { readonly type: 'capture' | 'recovery' | 'hold'; readonly seat: Seat };

export interface Award {
  readonly side: Side;
  /** Below 0 for a penalty. */
  readonly points: number;
  /** What the log puts after "for": "a frag", "holding C4". */
  readonly reason: Text;
}

/** One way to use some healing. */
export interface Healing {
  readonly health: number;
  readonly speed: number;
}

/** Why a fighter cannot do something. */
export interface Reason<Words extends Text = Text> {
  /** One sentence for the player. */
  readonly why: Words;
  /** The id of the house rule behind it, which the screen then links to. */
  readonly rule?: string;
}

/** Actions that a fighter may not take just now. */
export interface Ban extends Reason {
  readonly covers: (action: BoutAction) => boolean;
}
