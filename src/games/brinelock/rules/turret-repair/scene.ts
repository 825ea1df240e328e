import { diveScene, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('turret-repair', {
  situation: 'Shoot the turret in your room, and then use your tool kit.',
  on: 'the wreck stays. You restore it, and set it to shoot intruders only.',
  off: 'the turret is gone for good.',
  crew: [{ items: ['rivet-gun', 'tool-kit'] }],
  here: { turret: 'red' },
  rolls: ['hit'],
  moves: [
    ...paid({ type: 'shoot' }),
    ...paid({ type: 'use-item', item: 'tool-kit' }),
    { type: 'restore-as', status: 'yellow' },
  ],
});
