import { Emblem } from '../../../../art/slagpit/marks.tsx';
import { PALETTE, sideColour } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

export default {
  edge: (edge) => {
    if (edge.kind !== 'door' || edge.team === undefined) return undefined;
    const { team } = edge;
    return (
      <g>
        <rect x={11} y={-6} width={42} height={12} fill={sideColour(team)} stroke={PALETTE.soot} strokeWidth={1.5} />
        {[19, 32, 45].map((x) => (
          <Emblem key={x} team={team} radius={3.6} x={x} y={0} fill={PALETTE.soot} />
        ))}
      </g>
    );
  },
} satisfies RuleArt;
