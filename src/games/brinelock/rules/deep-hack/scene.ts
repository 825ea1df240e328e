import { diveScene, NEXT, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('deep-hack', {
  situation: 'The unexplored room to your right has a terminal. Go in, and hack it.',
  on: 'it gets a hack token, and you play a word search for it. This one is untimed.',
  off: 'the terminal only sets turrets.',
  next: { kind: 'sonar-shack', token: { searches: 2, symbol: 'none' } },
  options: { 'deep-hack': { timing: 'untimed' } },
  without: { options: {} },
  rolls: [6],
  moves: [...paid({ type: 'move', room: NEXT }), { type: 'hack' }, { type: 'pay' }],
});
