import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'The unexplored room to your right has search value 4. Go in.',
  on: 'a Hit means that somebody has left a trap there.',
  off: 'it is only a room with much to find.',
  next: { token: { searches: 4, symbol: 'none' } },
  rolls: ['hit', 6],
  without: { rolls: [6] },
  moves: [{ type: 'move', room: 'next' }],
};
