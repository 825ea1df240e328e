import { Teleporter } from '../../../../art/slagpit/fixtures.tsx';
import { HALF } from '../../../../art/slagpit/geometry.ts';
import { Emblem, Stencil } from '../../../../art/slagpit/marks.tsx';
import { PALETTE, sideColour } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

const { coal, violet } = PALETTE;

export default {
  tile(tile) {
    if (tile.kind === 'exit') {
      return (
        <g>
          <circle cx={HALF} cy={HALF} r={15} fill={coal} stroke={violet} strokeWidth={2} />
          <path d="M32 6l6 8H26zM58 32l-8 6V26zM32 58l-6-8h12zM6 32l8-6v12z" fill={violet} />
          <Stencil size={20} fill={violet}>
            {tile.number}
          </Stencil>
        </g>
      );
    }
    if (tile.kind !== 'entrance') return undefined;
    const colour = tile.team === undefined ? violet : sideColour(tile.team);
    return (
      <Teleporter colour={colour}>
        <>
          <Stencil size={24} fill={colour}>
            {tile.number}
          </Stencil>
          {tile.team !== undefined && <Emblem team={tile.team} radius={5} x={56} y={8} />}
        </>
      </Teleporter>
    );
  },
} satisfies RuleArt;
