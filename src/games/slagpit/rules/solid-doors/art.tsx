import { disc } from '../../../../art/slagpit/geometry.ts';
import { PALETTE } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

const { bright, rust, soot } = PALETTE;

export default {
  edge: (edge) =>
    edge.kind === 'door' && edge.solid ? (
      <g>
        <path d="M-5-9h17V9H-5zM52-9h17V9H52z" fill={rust} stroke={soot} strokeWidth={2} />
        <path d={[3.5, 60.5].map((x) => disc(x, -4, 2) + disc(x, 4, 2)).join('')} fill={bright} />
      </g>
    ) : undefined,
} satisfies RuleArt;
