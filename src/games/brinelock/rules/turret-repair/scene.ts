import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'Shoot the turret in your room, and then use your tool kit.',
  on: 'the wreck stays. You restore it, and set it to shoot intruders only.',
  off: 'the turret is gone for good.',
  crew: [{ items: ['rivet-gun', 'tool-kit'] }],
  here: { turret: 'red' },
  rolls: ['hit'],
  moves: [{ type: 'shoot' }, { type: 'use-item', item: 'tool-kit' }, { type: 'restore-as', status: 'yellow' }],
};
