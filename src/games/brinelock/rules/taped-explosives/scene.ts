import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'A breeder is next door. You have two grenades and duct tape.',
  on: 'taped together they deal 5 in one throw, and kill it.',
  off: 'one throw deals 2, and it lives.',
  crew: [{ items: ['grenade', 'grenade', 'duct-tape'] }],
  next: { intruders: ['breeder'] },
  moves: [
    { type: 'tape' },
    { type: 'use-item', item: 'taped-grenades', room: 'next' },
    { type: 'use-item', item: 'grenade', room: 'next' },
  ],
};
