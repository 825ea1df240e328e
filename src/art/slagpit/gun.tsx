import type { ReactElement } from 'react';
import type { Direction } from '../../games/slagpit/arena/index.ts';
import { Icon } from '../icon.tsx';
import { facing, HALF } from './geometry.ts';
import { PALETTE } from './palette.ts';

const { bone, coal, soot, steel } = PALETTE;

/** Quarter turns from the facing, for each number of arcs. */
const ARC_TURNS = [[], [0], [0, 2], [0, 1, 3], [0, 1, 2, 3]];

interface GunProps {
  readonly icon: string;
  readonly direction: Direction;
  readonly arcs: number;
  readonly colour: string;
}

/** A gun bolted to the floor, with a band of colour and a barrel for each of its arcs. */
export function Gun({ icon, direction, arcs, colour }: GunProps): ReactElement {
  return (
    <g>
      <path d="M20 9h30l11 11v30L50 61H20L9 50V20z" fill={soot} opacity={0.45} />
      <path d="M18 6h28l12 12v28L46 58H18L6 46V18z" fill="#5b5e62" stroke={soot} strokeWidth={2} />
      <g transform={facing(direction)}>
        {ARC_TURNS[arcs]?.map((turns) => (
          <g key={turns} transform={`rotate(${turns * 90} ${HALF} ${HALF})`}>
            <path d="M32 32L16 16a22.6 22.6 0 0 1 32 0z" fill={colour} />
            <path d="M32-1l9 11H23z" fill={colour} stroke={soot} strokeWidth={1.5} strokeLinejoin="round" />
          </g>
        ))}
      </g>
      <circle cx={HALF} cy={HALF} r={18} fill={coal} stroke={steel} strokeWidth={1.5} />
      <Icon path={icon} x={19} y={19} size={26} fill={bone} />
    </g>
  );
}
