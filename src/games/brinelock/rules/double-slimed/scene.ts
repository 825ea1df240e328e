import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'You are already slimed, and the Stores are full of slime. Go in, and then pass.',
  on: 'you gain a hazard token, and the roll on passing costs you a wound.',
  off: 'more slime changes nothing.',
  crew: [{ slimed: true }],
  next: { slime: true },
  rolls: [6, 'hit'],
  without: { rolls: [6] },
  moves: [{ type: 'move', room: 'next' }, { type: 'pass' }],
};
