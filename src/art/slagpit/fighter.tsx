import type { ReactElement } from 'react';
import type { Team } from '../../games/slagpit/arena/index.ts';
import { disc, HALF } from './geometry.ts';
import { Emblem, Stencil } from './marks.tsx';
import { PALETTE, sideColour } from './palette.ts';

const { arc, bone, bright, coal, hazard, iron, molten, soot, steel, white } = PALETTE;

/** Each frame has an outline of its own, so that fighters can be told apart at a glance and without colour. */
interface Build {
  /** Half the width of the shoulders. */
  readonly shoulders: number;
  readonly head: (colour: string) => ReactElement;
}

const OWN_BUILD: Build = {
  shoulders: 16,
  head: (colour) => (
    <>
      <rect x={20} y={7} width={24} height={25} rx={10} fill={colour} />
      <path d="M24 16h16v5h-5v8h-6v-8h-5z" fill={white} />
    </>
  ),
};

const BUILDS: Readonly<Record<string, Build>> = {
  puddler: {
    shoulders: 17,
    head: (colour) => (
      <>
        <path d="M17 33l3-21q2-7 12-7t12 7l3 21q-15 5-30 0z" fill={colour} />
        <rect x={23} y={14} width={18} height={12} rx={3} fill={hazard} />
        <path d="M27 23l5-6" stroke={bone} />
      </>
    ),
  },
  runner: {
    shoulders: 13,
    head: (colour) => (
      <>
        <path d="M22 16L13 5l13 5zM42 16l9-11-13 5z" fill={bright} />
        <path d="M21 19a11 12 0 0 1 22 0q-2 11-11 14-9-3-11-14z" fill={colour} />
        <path d="M22 17l10 3 10-3-2 7-8 3-8-3z" fill={arc} />
      </>
    ),
  },
  assayer: {
    shoulders: 14,
    head: (colour) => (
      <>
        <path d="M32 2q14 9 14 22-4 9-14 9t-14-9Q18 11 32 2z" fill={colour} />
        <ellipse cx={HALF} cy={22} rx={9.5} ry={8.5} fill={coal} />
        <circle cx={36} cy={21} r={6} fill={arc} />
        <path d={disc(26.5, 22, 2)} fill={arc} stroke="none" />
      </>
    ),
  },
  anvil: {
    shoulders: 21,
    head: (colour) => (
      <>
        <path d="M13 7h38q0 7-8 8v16H21V15q-8-1-8-8z" fill={colour} />
        <path d="M24 18h16v5H24z" fill={white} />
        <path d="M28 27v3m4-3v3m4-3v3" strokeWidth={1.3} />
      </>
    ),
  },
  stoker: {
    shoulders: 17,
    head: (colour) => (
      <>
        <path d="M39 5h7v14h-7z" fill={steel} />
        <path d="M42.5 5q-5-3 0-8 6 5 0 8z" fill={molten} strokeWidth={1} />
        <circle cx={HALF} cy={20} r={12.5} fill={colour} />
        <rect x={24} y={16} width={16} height={12} rx={4} fill={molten} />
        <path d="M29 16v12m6-12v12" />
      </>
    ),
  },
  rigger: {
    shoulders: 16,
    head: (colour) => (
      <>
        <rect x={22} y={14} width={20} height={18} rx={8} fill={iron} />
        <path d={disc(27, 23, 3.5) + disc(37, 23, 3.5)} fill={white} strokeWidth={1.3} />
        <path d="M20 15a12 11 0 0 1 24 0l4 1v3H16v-3z" fill={colour} />
        <circle cx={HALF} cy={10} r={3.5} fill={bone} strokeWidth={1.3} />
      </>
    ),
  },
};

interface FighterProps {
  /** A frame's id. A fighter built from points has none. */
  readonly frame?: string | null;
  readonly seat: number;
  readonly team?: Team | null;
}

/** A fighter on a base in their side's colour, with the seat's number on their chest. */
export function FighterArt({ frame, seat, team }: FighterProps): ReactElement {
  const colour = sideColour(team ?? seat);
  const { shoulders, head } = BUILDS[frame ?? ''] ?? OWN_BUILD;
  const [left, right] = [HALF - shoulders, HALF + shoulders];
  return (
    <g stroke={soot} strokeWidth={2} strokeLinejoin="round" strokeLinecap="round">
      <ellipse cx={HALF} cy={52} rx={26} ry={10} fill={soot} stroke={colour} strokeWidth={2.5} />
      <path d="M22 46h9v11H19q0-4 3-5zM42 46h-9v11h12q0-4-3-5z" fill={steel} />
      <path d={`M${left - 4} 34h8v13a4 4 0 0 1-8 0zM${right - 4} 34h8v13a4 4 0 0 1-8 0z`} fill={steel} />
      <path d={`M${left + 2} 28H${right - 2}L42 50H22z`} fill={colour} />
      <path d={disc(left + 1, 33, 6.5) + disc(right - 1, 33, 6.5)} fill={colour} />
      {typeof team === 'number' &&
        [left + 1, right - 1].map((x) => <Emblem key={x} team={team} radius={3.2} x={x} y={33} fill={soot} />)}
      {head(colour)}
      <Stencil y={42} size={16} fill={soot}>
        {seat + 1}
      </Stencil>
    </g>
  );
}
