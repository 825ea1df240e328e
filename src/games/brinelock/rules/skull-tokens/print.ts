import { icons, PALETTE } from '../../../../art/brinelock/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import type { KitPart } from '../../../../print/kits/part.ts';
import { token, tokenGroup } from '../../../../print/kits/survival-pieces.ts';

export default {
  groups: () => [
    tokenGroup('Skulls', copies(24, token({ colour: PALETTE.foam, icon: icons.skullCrack, label: 'Skull' }))),
  ],
} satisfies KitPart;
