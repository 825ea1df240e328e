import type { ReactElement } from 'react';
import { PALETTE, suitColour } from './palette.ts';

const { abyss, brass, foam, rust, shadow, slime, steel, teal } = PALETTE;

/** A crew member in a hard suit, in a box 40 wide and 64 high. */
export function CrewFigure({ seat, slimed = false }: { seat: number; slimed?: boolean }): ReactElement {
  return (
    <g stroke={abyss} strokeWidth={1.5} strokeLinejoin="round">
      <path d="M11 44h8v14h-9zM21 44h8l1 14h-9z" fill={suitColour(seat)} />
      <path d="M7 63q0-6 4-6h8v6zM33 63q0-6-4-6h-8v6z" fill={steel} />
      <path d="M11 25q-9 2-9 19h7zM29 25q9 2 9 19h-7z" fill={suitColour(seat)} />
      <path d="M2 44h7v2a3.5 3.5 0 0 1-7 0zM31 44h7v2a3.5 3.5 0 0 1-7 0z" fill={steel} />
      <rect x={9} y={22} width={22} height={26} rx={5} fill={suitColour(seat)} />
      <circle cx={20} cy={13} r={12} fill={brass} />
      <circle cx={20} cy={13} r={7.5} fill="#0c3f4a" />
      <path d="M15.5 12a5 5 0 0 1 5-3.5" fill="none" stroke={teal} strokeLinecap="round" />
      {slimed && <path d="M9 9q3-9 11-9t11 9v6q-3 3-4-2-1-6-4-5v3q-3 2-4-3-4-1-5 3v10q-4 3-5-3z" fill={slime} />}
      <text x={20} y={43} fill={abyss} stroke="none" fontSize={19} fontWeight={700} textAnchor="middle">
        {seat + 1}
      </text>
    </g>
  );
}

/** The diving bell, in a box 60 wide and 64 high. Its port is lit once the winch is free. */
export function Bell({ lit }: { lit: boolean }): ReactElement {
  return (
    <g stroke={abyss} strokeWidth={1.5} strokeLinejoin="round">
      <circle cx={30} cy={6} r={4.5} fill="none" stroke={brass} strokeWidth={3} />
      <path d="M8 56V32a22 22 0 0 1 44 0v24z" fill={brass} />
      <path d="M39 13a22 22 0 0 1 13 19v24H43V32q0-12-4-19z" fill={rust} stroke="none" opacity={0.55} />
      <rect x={4} y={53} width={52} height={9} rx={2} fill={rust} />
      <path d="M9 57.5h44" stroke={brass} strokeWidth={2.5} strokeDasharray="0 7" strokeLinecap="round" />
      <circle cx={30} cy={33} r={12} fill={steel} />
      <circle cx={30} cy={33} r={8.5} fill={lit ? foam : shadow} />
    </g>
  );
}
