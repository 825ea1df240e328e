import { PALETTE } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

const { arc, bone, soot, steel } = PALETTE;

export default {
  edge: (edge) =>
    edge.kind === 'window' ? (
      <g>
        <rect x={2} y={-3.5} width={60} height={7} fill={arc} fillOpacity={0.4} stroke={arc} strokeWidth={1.3} />
        <path d="M14 3l5-6m2 6l5-6m16 6l5-6" stroke={bone} strokeWidth={1.5} />
        <path d="M-4-4h8v8h-8zM60-4h8v8h-8z" fill={steel} stroke={soot} strokeWidth={1.5} />
      </g>
    ) : undefined,
} satisfies RuleArt;
