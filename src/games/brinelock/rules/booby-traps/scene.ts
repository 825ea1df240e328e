import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'An adult is next door. Craft a trap, place it on yellow, step away and pass.',
  on: 'the adult follows you into the trap, which kills it.',
  off: 'those two items make nothing, and the adult comes on unhurt.',
  crew: [{ at: 'next', items: ['grenade', 'spare-parts'] }],
  next: { kind: 'crafting-room' },
  far: { intruders: ['adult'] },
  rolls: [6, 'hit'],
  without: { rolls: [6] },
  moves: [
    { type: 'craft-trap' },
    { type: 'place-trap' },
    { type: 'arm', status: 'yellow' },
    { type: 'move', room: 'here' },
    { type: 'pass' },
  ],
};
