import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'The unexplored room to your right has a terminal. Go in, and hack it.',
  on: 'it gets a hack token, and you play a word search for it. This one is untimed.',
  off: 'the terminal only sets turrets.',
  next: { kind: 'sonar-shack', token: { searches: 2, symbol: 'none' } },
  options: { 'deep-hack': { timing: 'untimed' } },
  without: { options: {} },
  rolls: [6],
  moves: [{ type: 'move', room: 'next' }, { type: 'hack' }],
};
