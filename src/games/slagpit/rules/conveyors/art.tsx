import { CELL, facing } from '../../../../art/slagpit/geometry.ts';
import { PALETTE } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

const { coal, hazard, iron, soot, steel } = PALETTE;

export default {
  tile: (tile) =>
    tile.kind === 'belt' ? (
      <g transform={facing(tile.direction)} fill="none">
        <rect x={4} width={56} height={CELL} fill={coal} />
        <path d="M8 4h48M8 12h48M8 20h48M8 28h48M8 36h48M8 44h48M8 52h48M8 60h48" stroke={iron} strokeWidth={1.2} />
        <path d="M6 0v64M58 0v64" stroke={steel} strokeWidth={5} />
        <path d="M6 4v60M58 4v60" stroke={soot} strokeWidth={2} strokeDasharray="2 6" />
        <path d="M20 29l12-11 12 11M20 46l12-11 12 11" stroke={hazard} strokeWidth={5} opacity={0.85} />
      </g>
    ) : undefined,
} satisfies RuleArt;
