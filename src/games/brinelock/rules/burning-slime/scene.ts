import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'The Stores are a slime room, and on fire. Go in.',
  on: 'only a hit slimes you, and you roll a Graze.',
  off: 'you are slimed for certain.',
  next: { slime: true, fire: true },
  rolls: ['graze', 6],
  without: { rolls: [6] },
  moves: [{ type: 'move', room: 'next' }],
};
