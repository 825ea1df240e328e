import type { Text } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import type { Card, Content } from '../content/content.ts';
import type { Reason } from './terms.ts';
import type { Fighter, Side, World } from './world.ts';

export interface FighterView extends Fighter {
  readonly side: Side;
  /** Speed dice, after darts. */
  readonly speed: number;
  /** How much gear they may keep. */
  readonly handSize: number;
}

/** Squares that would hurt to enter just now: acid, lava, a mine, a live laser field, pits. */
export interface HazardView {
  readonly kind: string;
  readonly name: string;
  readonly squares: readonly Square[];
  /** 0 for a fall. */
  readonly dice: number;
}

/** A card that the fighter whose turn it is cannot use just now. */
export interface IdleCard<Words extends Text = string> extends Reason<Words> {
  readonly card: Card;
  /** A weapon's slot. */
  readonly slot?: number;
}

/** What a viewer sees of a bout: all but the order of the deck, and the cards in another fighter's crate. */
export interface BoutView<Words extends Text = string>
  extends
    Omit<World, 'deck' | 'fighters' | 'crate'>,
    Pick<Content, 'arena' | 'teams' | 'numbers' | 'frames' | 'perks' | 'weapons' | 'gear'> {
  readonly fighters: readonly FighterView[];
  /** The score that wins. */
  readonly target: number;
  readonly hazards: readonly HazardView[];
  /** Whether the pour comes in the next round. */
  readonly glowing: boolean;
  /** How many cards are left to draw. */
  readonly deck: number;
  readonly discards: readonly Card[];
  /** The cards that the viewer is choosing between at a crate. */
  readonly crate: readonly Card[];
  readonly idle: readonly IdleCard<Words>[];
}
