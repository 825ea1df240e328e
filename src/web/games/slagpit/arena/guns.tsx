import type { ReactNode } from 'react';
import { CELL, onSquare, PALETTE } from '../../../../art/slagpit/index.ts';
import { DIRECTIONS, distance, inArc, type Direction, type Square } from '../../../../games/slagpit/arena/index.ts';
import type { LayerProps, RuleScreen } from './rule-screen.ts';

interface Gun {
  readonly body: Square;
  readonly from: Square;
  readonly facing: Direction;
  readonly arcs: number;
  readonly range?: number;
  readonly name: string;
  readonly text: string;
}

const gunAt = (state: unknown, square: Square | undefined) =>
  (state as { guns: readonly Gun[] }).guns.find(({ body, from }) => body === square || from === square);

/** Shades the arcs of the bolted-down gun that the player is pointing at. */
function Arcs({ world: { arena }, state, square }: LayerProps): ReactNode {
  const gun = gunAt(state, square);
  // One that fires all round would only flood the arena with colour.
  if (!gun || gun.arcs >= DIRECTIONS.length) return null;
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
        opacity={0.16}
      />
    ));
}

/** For the rules whose view lists guns. */
export const guns: RuleScreen = {
  Layer: Arcs,
  facts(state, square) {
    const gun = gunAt(state, square);
    return gun ? [{ title: gun.name, text: gun.text }] : [];
  },
};
