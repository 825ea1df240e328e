import { diveScene, NEXT, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('turret-damage', {
  situation: 'A red turret guards the Stores. Move in carefully.',
  on: 'only a Double can hit you, and the turret rolls a Hit, so you are unhurt.',
  off: 'the turret always deals 1 wound.',
  next: { turret: 'red' },
  rolls: ['hit'],
  moves: paid({ type: 'move-carefully', room: NEXT }),
});
