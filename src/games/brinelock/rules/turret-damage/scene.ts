import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'A red turret guards the Stores. Move in carefully.',
  on: 'only a Double can hit you, and the turret rolls a Hit, so you are unhurt.',
  off: 'the turret always deals 1 wound.',
  next: { turret: 'red' },
  rolls: ['hit'],
  moves: [{ type: 'move-carefully', room: 'next' }],
};
