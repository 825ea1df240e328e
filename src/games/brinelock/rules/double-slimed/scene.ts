import { diveScene, NEXT, paid, PASS, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('double-slimed', {
  situation: 'You are already slimed, and the Stores are full of slime. Go in, and then pass.',
  on: 'you gain a hazard token, and the roll on passing costs you a wound.',
  off: 'more slime changes nothing.',
  crew: [{ slimed: true }],
  next: { slime: true },
  rolls: [6, 'hit'],
  without: { rolls: [6] },
  moves: [...paid({ type: 'move', room: NEXT }), ...PASS],
});
