import { Emblem } from '../marks.tsx';
import { PALETTE, sideColour } from '../palette.ts';
import type { RuleArt } from '../rule-art.ts';

export const teamDoors: RuleArt = {
  edge: (edge) => {
    if (edge.kind !== 'door' || edge.team === undefined) return undefined;
    const { team } = edge;
    return (
      <g>
        <rect x={8} y={-6} width={48} height={12} fill={sideColour(team)} stroke={PALETTE.soot} strokeWidth={1.5} />
        {[18, 32, 46].map((x) => (
          <Emblem key={x} team={team} radius={3.6} x={x} y={0} fill={PALETTE.soot} />
        ))}
      </g>
    );
  },
};
