import type { ReactElement } from 'react';
import { ArenaArt, arenaViewBox, centreOf, FighterArt, onSquare, PALETTE } from '../../art/slagpit/index.ts';
import type { Figure } from '../../companion/index.ts';

const LOOKS = {
  move: { stroke: PALETTE.bone },
  shot: { stroke: PALETTE.hazard, strokeDasharray: '3 9' },
};
/** How far an arrow keeps from the centres of its squares, so that it does not hide what stands there. */
const CLEARANCE = 20;

/** A few squares of an arena that show a rule at work. It is decoration: its caption says the same. */
export function FigurePicture({ figure: { arena, fighters, arrows } }: { figure: Figure }): ReactElement {
  return (
    <svg viewBox={arenaViewBox(arena)} aria-hidden>
      <ArenaArt arena={arena} />
      {fighters.map(({ square, team }, seat) => (
        <g key={seat} transform={onSquare(arena, square)}>
          <FighterArt seat={seat} team={team} />
        </g>
      ))}
      {arrows.map(({ from, to, kind, stopped }, index) => {
        const [start, end] = [centreOf(arena, from), centreOf(arena, to)];
        const length = Math.hypot(end.x - start.x, end.y - start.y) - (stopped ? 2.4 * CLEARANCE : CLEARANCE / 2);
        const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
        const tip = stopped ? `M${length - 8}-8l16 16m0-16l-16 16` : `M${length - 10}-9l10 9-10 9`;
        return (
          <g
            key={index}
            transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}
            fill="none"
            strokeLinecap="round"
          >
            <path d={`M${CLEARANCE} 0H${length}${tip}`} stroke={PALETTE.soot} strokeWidth={9} opacity={0.7} />
            <path d={`M${CLEARANCE} 0H${length}`} strokeWidth={4} {...LOOKS[kind]} />
            <path d={tip} strokeWidth={4} stroke={LOOKS[kind].stroke} />
          </g>
        );
      })}
    </svg>
  );
}
