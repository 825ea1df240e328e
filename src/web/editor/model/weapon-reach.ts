import type { Arena, Direction, Square } from '../../../games/slagpit/arena/index.ts';
import { byRule } from '../../../kernel/index.ts';

/** Where a weapon can fire under its rule's default options. */
export interface Reach {
  readonly body: Square;
  readonly from: Square;
  readonly facing: Direction;
  readonly arcs: number;
  readonly nearest: number;
  readonly farthest: number;
  readonly needsSight: boolean;
}

const WEAPONS = byRule(
  import.meta.glob<(arena: Arena) => Reach[]>('../../../games/slagpit/rules/*/editor.ts', {
    eager: true,
    import: 'default',
  }),
);

export function weaponsOf(arena: Arena): Reach[] {
  return [...WEAPONS.values()].flatMap((ofRule) => ofRule(arena));
}
