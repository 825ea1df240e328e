import type { ReactElement } from 'react';
import type { Arena, Direction, Edge, Tile } from '../../games/slagpit/arena/index.ts';
import { byRule } from '../../kernel/index.ts';

/** How the map features of one house rule look. Each function gives nothing for what is not its rule's. */
export interface RuleArt {
  /** `joins` are the sides with the same kind of tile beyond them. */
  tile?(tile: Tile, joins: readonly Direction[]): ReactElement | undefined;
  /** An edge lies along the north side of the box. What every rule gives is drawn over the plain wall or door. */
  edge?(edge: Edge): ReactElement | undefined;
  /** What is painted over the arena's tiles. */
  paint?(arena: Arena): ReactElement;
  /** What stands on them, above any paint. */
  pieces?(arena: Arena): ReactElement;
}

export const RULE_ART: readonly RuleArt[] = [
  ...byRule(
    import.meta.glob<RuleArt>('../../games/slagpit/rules/*/art.tsx', { eager: true, import: 'default' }),
  ).values(),
];
