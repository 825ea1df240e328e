import type { Square } from '../../../../games/slagpit/arena/index.ts';
import type { PitView } from '../types.ts';

/** What a house rule's own drawing is given. */
export interface LayerProps {
  readonly world: PitView;
  /** The rule's view of its state. */
  readonly state: unknown;
  /** The square that the player is pointing at. */
  readonly square: Square | undefined;
}
