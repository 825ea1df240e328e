import type { ReactElement } from 'react';
import type { Direction } from '../../games/slagpit/arena/index.ts';
import { CELL, disc, HALF } from './geometry.ts';
import { Shore } from './marks.tsx';
import { PALETTE } from './palette.ts';

const { acid, coal, ember, iron, molten, soot, steel, white } = PALETTE;

/** The state of the channels: they glow in the round before they pour. */
export type Pour = 'cold' | 'glowing' | 'pouring';

interface PoolProps {
  /** The sides on which the pool goes on. */
  readonly joins: readonly Direction[];
  /** Quarter turns, so that neighbours do not look stamped. */
  readonly turns: number;
}

const turned = (turns: number) => `rotate(${turns * 90} ${HALF} ${HALF})`;
const BANK = 'M0 0h64v4q-8 4-16 1t-16 1-16-1-16-1z';
/** The cooling skin of molten metal, in four floes. */
const SKIN = 'M3 3h25l-2 17-12 4-11 4zM37 3h24v28l-21-2-5-7zM3 38l15-5 10-4 4 5-6 13 1 14H3zM40 38l21 3v20H36l-1-13z';

function Melt({ turns }: Pick<PoolProps, 'turns'>): ReactElement {
  return (
    <g transform={turned(turns)}>
      <rect width={CELL} height={CELL} fill="#ffa21f" />
      <path d={SKIN} fill={molten} stroke={molten} strokeWidth={3} strokeLinejoin="round" />
      <path
        d="M6 7l13-1 3 9-12 4zm35 40l12-3 3 11-13 1zM44 9l11 1 1 12-8-3z"
        fill={ember}
        stroke="#ec5510"
        strokeWidth={4}
        strokeLinejoin="round"
      />
      <path
        d="M5 33l12-5 13-4 7 9 12 2M30 24l2-13M37 33l-6 14"
        fill="none"
        stroke={white}
        strokeWidth={1.5}
        strokeLinecap="round"
      />
    </g>
  );
}

export function Lava({ joins, turns }: PoolProps): ReactElement {
  return (
    <g>
      <Melt turns={turns} />
      <Shore joins={joins}>
        <path d={BANK} fill="#3a1408" />
      </Shore>
    </g>
  );
}

export function Acid({ joins, turns }: PoolProps): ReactElement {
  return (
    <g>
      <rect width={CELL} height={CELL} fill="#5c9412" />
      <g transform={turned(turns)}>
        <path d="M8 34q2-20 22-22t26 16q-2 22-22 24T8 34z" fill="#74b319" />
        <path
          d={disc(22, 25, 6) + disc(42, 40, 4.5) + disc(43, 21, 2.5)}
          fill="none"
          stroke="#dcff8a"
          strokeWidth={2}
        />
        <path d={disc(24, 44, 2) + disc(33, 34, 1.5)} fill={acid} />
      </g>
      <Shore joins={joins}>
        <path d={BANK} fill="#1e2a0c" />
      </Shore>
    </g>
  );
}

/** A grated trench. Warning chevrons show while it glows, so that the glow is not told by colour alone. */
export function Channel({ joins, turns, pour }: PoolProps & { pour: Pour }): ReactElement {
  return (
    <g>
      {pour === 'pouring' ? (
        <Melt turns={turns} />
      ) : (
        <>
          <rect width={CELL} height={CELL} fill={pour === 'glowing' ? '#d8480f' : '#4a1c0c'} />
          <path d="M0 8h64M0 24h64M0 40h64M0 56h64M8 0v64M24 0v64M40 0v64M56 0v64" stroke={coal} strokeWidth={7} />
          <path d="M0 6h64M0 22h64M0 38h64M0 54h64" stroke={iron} strokeWidth={1.5} />
        </>
      )}
      {pour === 'glowing' && (
        <g strokeLinejoin="round" strokeLinecap="round" stroke={soot}>
          <path d="M32 19l13 23H19z" fill={molten} strokeWidth={2} />
          <path d="M32 28v6m0 4v.1" strokeWidth={3} />
        </g>
      )}
      <Shore joins={joins}>
        <g>
          <rect width={CELL} height={4} fill={soot} />
          <rect width={CELL} height={1.5} fill={steel} />
        </g>
      </Shore>
    </g>
  );
}
