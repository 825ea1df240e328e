import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'You wake in the Bunkroom, which has nothing to search.',
  on: 'somebody else did not wake. For 1 card, you find a tool kit on them.',
  off: 'there is nothing here for you.',
  decks: { yellow: ['tool-kit'] },
  moves: [{ type: 'loot-corpse' }],
};
