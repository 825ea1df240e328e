import { Teleporter } from '../../../../art/slagpit/fixtures.tsx';
import { HALF } from '../../../../art/slagpit/geometry.ts';
import { Emblem, Stencil } from '../../../../art/slagpit/marks.tsx';
import { PALETTE, sideColour } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

const { coal, violet } = PALETTE;

/** Arrows point away from the teleporter that one leaves by, and into the one at which one arrives. */
export default {
  tile(tile) {
    if (tile.kind === 'exit') {
      return (
        <g>
          <circle cx={HALF} cy={HALF} r={15} fill={coal} stroke={violet} strokeWidth={2} />
          <path d="M32 15l6-8H26zM49 32l8 6V26zM32 49l-6 8h12zM15 32l-8-6v12z" fill={violet} />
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
          <path d="M32 1l6 8H26zM63 32l-8 6V26zM32 63l-6-8h12zM1 32l8-6v12z" fill={colour} />
          <Stencil size={24} fill={colour}>
            {tile.number}
          </Stencil>
          {tile.team !== undefined && <Emblem team={tile.team} radius={5} x={56} y={8} />}
        </>
      </Teleporter>
    );
  },
} satisfies RuleArt;
