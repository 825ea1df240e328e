import type { Preview, Seat, Text } from '../../../kernel/index.ts';
import type { Direction, Square } from '../arena/index.ts';
import type { Card } from '../content/content.ts';

/** A hazard that a choice leads into. Chances run from 0 to 1, and each hazard is reckoned by itself. */
export interface Risk {
  readonly square: Square;
  /** `lava`, `mine`, `pit`. */
  readonly name: string;
  /** Its damage dice; 0 for a fall. */
  readonly dice: number;
  readonly wound: number;
  readonly frag: number;
}

/**
 * What a choice may do to one fighter, misses and chains of barrels included. `frag` takes it that they spend plates and
 * medkits whenever that saves them. What follows from a push is left out.
 */
export interface VictimOdds {
  readonly seat: Seat;
  readonly wound: number;
  readonly frag: number;
  /** The wounds to expect, on average. */
  readonly wounds: number;
}

/** What a player is told about a choice. With `at`, `tool` and `card`, a screen can place a choice that it has never met. */
export interface BoutPreview<Words extends Text = string> extends Preview<Words> {
  /** The square to touch for it. */
  readonly at?: Square;
  /** The side of that square, where the choice is to cross an edge or to push one way. */
  readonly side?: Direction;
  /** Choices on the board with one tool belong together: "Move", "Vault", "Rivet gun", "Mortar". */
  readonly tool?: Words;
  /** The card that it uses, takes or gives up. */
  readonly card?: Card;
  /** The slot of the chooser's weapon that it concerns. */
  readonly slot?: number;
  /** The squares that the chooser, or whoever they push, passes through. The first square entered is first. */
  readonly path?: readonly Square[];
  /** Its cost in movement points. */
  readonly points?: number;
  readonly heat?: number;
  /** The hazards on the `path`, or where a failed vault lands. */
  readonly risks?: readonly Risk[];
  /** The chance that the shot hits, the vault is cleared, or the overheating does no harm. */
  readonly chance?: number;
  /** The squares that a shot crosses. */
  readonly line?: readonly Square[];
  /** The squares that its blast reaches, if it hits. */
  readonly area?: readonly Square[];
  /** Whom it may hurt. A `path` with several hazards has here the odds of all of them together. */
  readonly victims?: readonly VictimOdds[];
  /** Short sentences on where the numbers come from: "2 accuracy dice against distance 7." */
  readonly notes?: readonly Words[];
  /** For a choice of a rule made in the workshop, a guess at its worth to the chooser in wounds dealt, for bots. */
  readonly worth?: number;
}
