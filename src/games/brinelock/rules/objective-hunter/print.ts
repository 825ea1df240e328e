import { icons, PALETTE } from '../../../../art/brinelock/index.ts';
import { skullsNeeded, type ObjectiveHunterOptions } from './rule.ts';
import type { KitPart } from '../../../../print/kits/part.ts';
import { ruleCard } from '../../../../print/kits/survival-pieces.ts';

export default {
  cards(rule) {
    const needed = (mode: string) => skullsNeeded(mode, rule.options as ObjectiveHunterOptions);
    const details = [`Solo: ${needed('solo')} skulls`, `Co-op: ${needed('co-op')} for the whole crew`].map(
      (text) => ({ text, size: 4.6, face: 'title', gap: 2 }) as const,
    );
    return [
      ruleCard(rule, { title: 'The Hunter', tag: 'Objective', icon: icons.skullCrack, colour: PALETTE.brood, details }),
    ];
  },
} satisfies KitPart;
