import { icons, PALETTE } from '../../../../art/brinelock/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import { hackCards } from '../../../../print/kits/hack-deck.ts';
import type { KitPart } from '../../../../print/kits/part.ts';
import { token, tokenGroup } from '../../../../print/kits/survival-pieces.ts';

export default {
  groups: () => [
    tokenGroup('Hack tokens', copies(10, token({ colour: PALETTE.amber, icon: icons.laptop, label: 'Hack' }))),
  ],
  cards: ({ options }, { code }) => hackCards(code, options.showWord !== false),
} satisfies KitPart;
