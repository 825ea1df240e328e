import type { ReactNode } from 'react';
import { onSquare } from '../../../../art/slagpit/index.ts';
import { LaserField } from './art.tsx';
import type { Seat } from '../../../../kernel/index.ts';
import type { LayerProps, RuleScreen } from '../../../../web/games/slagpit/arena/rule-screen.ts';

/** Lights the fields whose triggers are held. */
function Lasers({ world: { arena }, state }: LayerProps): ReactNode {
  const { holders } = state as { holders: readonly (Seat | null)[] };
  return arena.lasers.map(
    ({ field }, index) =>
      holders[index] !== null &&
      field.map((square) => (
        <g key={square} transform={onSquare(arena, square)}>
          <LaserField number={index + 1} live />
        </g>
      )),
  );
}

export default { Layer: Lasers } satisfies RuleScreen;
