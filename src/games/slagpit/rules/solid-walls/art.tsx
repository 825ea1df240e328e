import { PALETTE } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

const { bright, rust, soot } = PALETTE;

export default {
  edge: (edge) =>
    edge.kind === 'wall' && edge.solid ? (
      <g>
        <rect x={-6} y={-6.5} width={76} height={13} rx={1} fill={rust} stroke={soot} strokeWidth={2} />
        <path d="M0 0h65" stroke={bright} strokeWidth={4} strokeDasharray="0.01 12.79" strokeLinecap="round" />
      </g>
    ) : undefined,
} satisfies RuleArt;
