import { CELL } from '../../../../art/slagpit/geometry.ts';
import { Shore, Tape } from '../../../../art/slagpit/marks.tsx';
import { PALETTE } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

export default {
  tile: (tile, joins) =>
    tile.kind === 'pit' ? (
      <g>
        <rect width={CELL} height={CELL} fill="#000000" />
        <Shore joins={joins}>
          <g>
            <path d="M0 0h64v13l-9 5-8-4-11 6-10-6-9 4-8-4-9 2z" fill="#2a1710" opacity={0.7} />
            <Tape depth={5} />
          </g>
        </Shore>
      </g>
    ) : undefined,
  edge: (edge) =>
    edge.kind === 'cliff' ? (
      <g>
        <path d="M0-7l8-4 7 4 9-5 8 5 9-4 7 4 8-5 8 5V7l-8 4-8-4-8 5-8-5-8 4-8-4-8 5-8-5z" fill="#000000" />
        <path
          d="M0-7l8-4 7 4 9-5 8 5 9-4 7 4 8-5 8 5M64 7l-8 4-8-4-8 5-8-5-8 4-8-4-8 5-8-5"
          fill="none"
          stroke={PALETTE.rust}
          strokeWidth={2.5}
        />
        <path d="M4 0h58" stroke={PALETTE.ember} strokeWidth={1.5} strokeDasharray="8 8" />
      </g>
    ) : undefined,
} satisfies RuleArt;
