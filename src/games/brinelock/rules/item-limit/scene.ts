import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'You carry eight light items. Search the Stores for another.',
  on: 'you must drop one of the nine.',
  off: 'you carry all nine.',
  crew: [{ items: ['ammo', 'ammo', 'bandage', 'bandage', 'flare', 'spare-parts', 'tool-kit', 'oxygen'] }],
  here: { kind: 'stores', searches: 2 },
  decks: { red: ['grenade', 'molotov'] },
  moves: [{ type: 'search' }, { type: 'keep', item: 'grenade' }],
};
