import type { Arena, Square, Team } from '../../games/slagpit/arena/index.ts';

export interface Arrow {
  readonly kind: 'move' | 'shot';
  readonly from: Square;
  readonly to: Square;
  /** Whether it fails to get there. */
  readonly stopped?: boolean;
}

/** A few squares of an arena that show a rule at work, for its reference card. */
export interface Figure {
  readonly caption: string;
  readonly arena: Arena;
  readonly fighters: readonly { readonly square: Square; readonly team: Team }[];
  readonly arrows: readonly Arrow[];
}
