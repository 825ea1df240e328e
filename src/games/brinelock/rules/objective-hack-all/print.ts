import { icons, PALETTE } from '../../../../art/brinelock/index.ts';
import type { KitPart } from '../../../../print/kits/part.ts';
import { rulingLines } from '../../../../print/kits/rule-text.ts';
import { ruleCard } from '../../../../print/kits/survival-pieces.ts';

export default {
  cards: (rule) => [
    ruleCard(rule, {
      title: 'Deep-hack all terminals',
      tag: 'Objective',
      icon: icons.laptop,
      colour: PALETTE.amber,
      details: rulingLines(rule, 3.2),
    }),
  ],
} satisfies KitPart;
