import { diveScene, NEXT, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('burning-slime', {
  situation: 'The Stores are a slime room, and on fire. Go in.',
  on: 'only a hit slimes you, and you roll a Graze.',
  off: 'you are slimed for certain.',
  next: { slime: true, fire: true },
  rolls: ['graze', 6],
  without: { rolls: [6] },
  moves: paid({ type: 'move', room: NEXT }),
});
