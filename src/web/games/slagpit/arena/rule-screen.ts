import type { ComponentType } from 'react';
import type { Square } from '../../../../games/slagpit/arena/index.ts';
import type { Fact } from '../dock/facts.ts';
import type { BoutView } from '../types.ts';

/** What a house rule's own drawing is given. */
export interface LayerProps {
  readonly world: BoutView;
  /** The rule's view of its state. */
  readonly state: unknown;
  /** The square that the player is pointing at. */
  readonly square: Square | undefined;
}

/** How a house rule looks in play, where its markers would not do it justice. */
export interface RuleScreen {
  /** Is drawn on the floor, in place of the rule's markers. */
  readonly Layer: ComponentType<LayerProps>;
  facts?(state: unknown, square: Square): Fact[];
}
