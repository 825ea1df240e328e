import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'A breeder is in the Dive locker with a yellow turret. Pass, and let the tide come.',
  on: 'the breeder needs a hit to destroy the turret, and rolls a Graze.',
  off: 'the turret fires once and is destroyed.',
  far: { turret: 'yellow', intruders: ['breeder'] },
  rolls: ['graze'],
  moves: [{ type: 'pass' }],
};
