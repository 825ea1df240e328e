import { diveScene, NEXT, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('smartgun', {
  situation: 'The room to your right is the Armory, with a malfunction and search value 1. Go in.',
  on: 'a part lies there, and with yours it makes a smartgun.',
  off: 'there is only the malfunction.',
  crew: [{ items: ['smartgun-part'] }],
  without: { crew: [{ items: [] }] },
  next: { kind: 'armory', token: { searches: 1, symbol: 'malfunction' } },
  rolls: [6],
  moves: [...paid({ type: 'move', room: NEXT }), { type: 'take-part' }, ...paid({ type: 'assemble' })],
});
