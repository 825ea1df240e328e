import { icons, PALETTE } from '../../../../art/brinelock/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import type { KitPart } from '../../../../print/kits/part.ts';
import { ruleCard, token, tokenGroup } from '../../../../print/kits/survival-pieces.ts';

export default {
  groups: () => [
    tokenGroup('Smartgun parts', copies(2, token({ colour: PALETTE.teal, icon: icons.cog, label: 'Gun part' }))),
  ],
  cards: (rule) => [
    ruleCard(rule, { title: 'Smartgun', tag: 'Heavy item', icon: icons.minigun, colour: PALETTE.teal }),
  ],
} satisfies KitPart;
