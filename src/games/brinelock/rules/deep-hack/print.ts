import { hackCards } from '../../../../print/kits/hack-deck.ts';
import type { KitPart } from '../../../../print/kits/part.ts';

export default {
  cards: ({ options }, { code }) => hackCards(code, options.showWord !== false),
} satisfies KitPart;
