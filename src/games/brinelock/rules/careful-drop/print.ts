import { PALETTE } from '../../../../art/brinelock/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import type { KitPart } from '../../../../print/kits/part.ts';
import { token, tokenGroup } from '../../../../print/kits/survival-pieces.ts';

export default {
  groups: () => [
    tokenGroup(
      'Dropped-item markers: one for the room, one for the card',
      [...'ABCDEFGH'].flatMap((glyph) => copies(2, token({ colour: PALETTE.brass, glyph, label: 'Dropped' }))),
    ),
  ],
} satisfies KitPart;
