import type { ReactElement } from 'react';
import { CELL, centreOf, onSquare, PALETTE, sideColour } from '../../../../art/slagpit/index.ts';
import type { BoutView } from '../types.ts';
import type { Threats } from './use-threats.ts';

/** Most squares can be hit from somewhere, so each is shaded by its rank: the safer ones then always stand out. */
export function ThreatLayer({ world, threats }: { world: BoutView; threats: Threats }): ReactElement {
  const { arena, fighters } = world;
  const { wounds, exposure } = threats;
  const levels = [...wounds.values()];
  const rankOf = (expected: number) => levels.filter((level) => level < 0.99 * expected).length / levels.length;
  return (
    <g data-threats>
      {[...wounds].map(([square, expected]) => (
        <rect
          key={square}
          width={CELL}
          height={CELL}
          transform={onSquare(arena, square)}
          fill={PALETTE.laser}
          opacity={0.08 + 0.42 * rankOf(expected)}
        />
      ))}
      {exposure?.attacks.map(({ seat, from }, index) => {
        const [gun, target] = [centreOf(arena, from), centreOf(arena, exposure.square)];
        const start = centreOf(arena, fighters[seat]?.square ?? from);
        return (
          <g key={seat} fill="none" stroke={sideColour(fighters[seat]?.side ?? seat)} strokeLinecap="round">
            <path d={`M${start.x} ${start.y}L${gun.x} ${gun.y}`} strokeWidth={3} strokeDasharray="1 9" />
            <path d={`M${gun.x} ${gun.y}L${target.x} ${target.y}`} strokeWidth={4} />
            <circle cx={gun.x} cy={gun.y} r={Math.max(6, 24 - 5 * index)} strokeWidth={4} />
          </g>
        );
      })}
    </g>
  );
}
