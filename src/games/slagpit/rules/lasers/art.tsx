import type { ReactElement } from 'react';
import { HALF, onSquare } from '../../../../art/slagpit/geometry.ts';
import { Stencil } from '../../../../art/slagpit/marks.tsx';
import { PALETTE } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

const { bone, coal, laser, soot } = PALETTE;

/** A trigger and its field bear the same number. */
export function LaserTrigger({ number }: { number: number }): ReactElement {
  return (
    <g>
      <rect x={11} y={11} width={42} height={42} rx={6} fill={coal} stroke={laser} strokeWidth={2} />
      <circle cx={HALF} cy={34} r={15} fill="#7a1226" />
      <circle cx={HALF} cy={31} r={15} fill={laser} stroke={soot} />
      <Stencil y={31} size={20} fill={bone}>{`L${number}`}</Stencil>
    </g>
  );
}

export function LaserField({ number, live = false }: { number: number; live?: boolean }): ReactElement {
  const beams = 'M5 5l54 54M59 5L5 59M32 3L3 32l29 29 29-29z';
  return (
    <g fill="none" stroke={laser}>
      <rect x={2} y={2} width={60} height={60} fill={laser} fillOpacity={live ? 0.3 : 0.07} strokeOpacity={0.5} />
      {live && <path d={beams} strokeWidth={4} />}
      <path d={beams} {...(live ? { stroke: bone } : { strokeDasharray: '2 5', opacity: 0.7 })} strokeWidth={1.3} />
      <Stencil x={HALF} y={12} size={12} fill={live ? bone : laser}>{`L${number}`}</Stencil>
    </g>
  );
}

export default {
  paint: (arena) => (
    <>
      {arena.lasers.map(({ triggers, field }, index) => (
        <g key={index}>
          {field.map((square) => (
            <g key={square} transform={onSquare(arena, square)}>
              <LaserField number={index + 1} />
            </g>
          ))}
          {triggers.map((square) => (
            <g key={square} transform={onSquare(arena, square)}>
              <LaserTrigger number={index + 1} />
            </g>
          ))}
        </g>
      ))}
    </>
  ),
} satisfies RuleArt;
