import type { ReactElement } from 'react';
import { CELL, centreOf, onSquare, PALETTE, sideColour } from '../../../../art/slagpit/index.ts';
import type { BoutView } from '../types.ts';
import type { Threats } from './use-threats.ts';

/** Danger is shaded against the worst square, so that the safer ones stand out however many enemies there are. */
export function ThreatLayer({ world, threats }: { world: BoutView; threats: Threats }): ReactElement {
  const { arena, fighters } = world;
  const { wounds, exposure } = threats;
  const worst = Math.max(1, ...wounds.values());
  return (
    <g data-threats>
      {[...wounds].map(([square, expected]) => (
        <rect
          key={square}
          width={CELL}
          height={CELL}
          transform={onSquare(arena, square)}
          fill={PALETTE.laser}
          opacity={0.06 + 0.5 * (expected / worst) ** 2}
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
