import { diveScene, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('turret-melee', {
  situation: 'You have no weapon, and a red turret will fire at you in the tide.',
  on: 'you can strike it, and a Hit destroys it.',
  off: 'all you can do is leave.',
  crew: [{ items: [] }],
  here: { turret: 'red' },
  rolls: ['hit'],
  moves: paid({ type: 'melee' }),
});
