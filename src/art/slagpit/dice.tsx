import type { ReactElement } from 'react';
import { disc } from './geometry.ts';
import { PALETTE } from './palette.ts';

/** The pips of each face, as places in a three-by-three grid in reading order. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function DieFace({ face, colour = PALETTE.bone }: { face: number; colour?: string }): ReactElement {
  const pips = PIPS[face]?.map((place) => disc(18 + (place % 3) * 14, 17 + Math.floor(place / 3) * 14, 5.5));
  return (
    <g>
      <rect x={3} y={3} width={58} height={58} rx={12} fill={colour} stroke={PALETTE.soot} strokeWidth={3} />
      <path d="M4 50q2 7 11 7h34q9 0 11-7-1 10-11 10H15Q5 60 4 50z" fill={PALETTE.soot} opacity={0.25} />
      <path d={pips?.join('')} fill={PALETTE.soot} />
    </g>
  );
}
