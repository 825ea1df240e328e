import { diveScene, HERE, paid, PASS, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('booby-traps', {
  situation: 'An adult is next door. Craft a trap, place it on yellow, step away and pass.',
  on: 'the adult follows you into the trap, which kills it.',
  off: 'those two items make nothing, and the adult comes on unhurt.',
  crew: [{ at: 'next', items: ['grenade', 'spare-parts'] }],
  next: { kind: 'crafting-room' },
  far: { intruders: ['adult'] },
  rolls: [6, 'hit'],
  without: { rolls: [6] },
  moves: [
    ...paid({ type: 'craft-trap' }),
    ...paid({ type: 'place-trap' }),
    { type: 'arm', status: 'yellow' },
    ...paid({ type: 'move', room: HERE }),
    ...PASS,
  ],
});
