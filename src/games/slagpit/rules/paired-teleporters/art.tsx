import { Teleporter } from '../../../../art/slagpit/fixtures.tsx';
import { Stencil } from '../../../../art/slagpit/marks.tsx';
import { PALETTE } from '../../../../art/slagpit/palette.ts';
import type { RuleArt } from '../../../../art/slagpit/rule-art.ts';

export default {
  tile: (tile) =>
    tile.kind === 'teleporter' && tile.letter ? (
      <Teleporter>
        <Stencil size={26} fill={PALETTE.arc}>
          {tile.letter.toUpperCase()}
        </Stencil>
      </Teleporter>
    ) : undefined,
} satisfies RuleArt;
