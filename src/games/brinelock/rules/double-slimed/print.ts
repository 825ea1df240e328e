import { icons, PALETTE } from '../../../../art/brinelock/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import type { KitPart } from '../../../../print/kits/part.ts';
import { token, tokenGroup } from '../../../../print/kits/survival-pieces.ts';

export default {
  groups: () => [
    tokenGroup('Hazard tokens', copies(5, token({ colour: PALETTE.slime, icon: icons.hazardSign, label: 'Hazard' }))),
  ],
} satisfies KitPart;
