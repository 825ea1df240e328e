import type { ReactNode } from 'react';
import { CELL, onSquare, PALETTE } from '../../../../art/slagpit/index.ts';
import { distance, inArc, type Direction, type Square } from '../../../../games/slagpit/arena/index.ts';
import type { LayerProps } from './layer.ts';

interface Gun {
  readonly body: Square;
  readonly from: Square;
  readonly facing: Direction;
  readonly arcs: number;
  readonly range?: number;
}

/** Shades the arcs of the bolted-down gun that the player is pointing at. */
export function Arcs({ world: { arena }, state, square }: LayerProps): ReactNode {
  const gun = (state as { guns: readonly Gun[] }).guns.find(({ body }) => body === square);
  if (!gun) return null;
  const { from, facing, arcs, range = Infinity } = gun;
  return [...arena.squares.keys()]
    .filter((each) => inArc(arena, from, each, facing, arcs) && distance(arena, from, each) <= range)
    .map((each) => (
      <rect
        key={each}
        width={CELL}
        height={CELL}
        transform={onSquare(arena, each)}
        fill={PALETTE.laser}
        opacity={0.22}
      />
    ));
}
