import { diveScene, NEXT, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('taped-explosives', {
  situation: 'A breeder is next door. You have two grenades and duct tape.',
  on: 'taped together they deal 5 in one throw, and kill it.',
  off: 'one throw deals 2, and it lives.',
  crew: [{ items: ['grenade', 'grenade', 'duct-tape'] }],
  next: { intruders: ['breeder'] },
  moves: [
    ...paid({ type: 'tape' }),
    ...paid({ type: 'use-item', item: 'taped-grenades', room: NEXT }),
    ...paid({ type: 'use-item', item: 'grenade', room: NEXT }),
  ],
});
