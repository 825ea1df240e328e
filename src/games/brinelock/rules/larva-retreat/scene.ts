import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'A larva is growing in you, and you are alone with an adult. Pass, and let it attack.',
  on: 'it senses its own kind: the Hit is rolled for that, and it retreats.',
  off: 'the Hit is its attack, and you are wounded and slimed.',
  crew: [{ larva: 4 }],
  here: { intruders: ['adult'] },
  rolls: ['hit'],
  moves: [{ type: 'pass' }],
};
