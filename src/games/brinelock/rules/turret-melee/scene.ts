import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'You have no weapon, and a red turret will fire at you in the tide.',
  on: 'you can strike it, and a Hit destroys it.',
  off: 'all you can do is leave.',
  crew: [{ items: [] }],
  here: { turret: 'red' },
  rolls: ['hit'],
  moves: [{ type: 'melee' }],
};
