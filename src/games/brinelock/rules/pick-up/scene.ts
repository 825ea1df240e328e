import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'Bo is one wound from death in your burning room. Both of you pass, and then look at what is left.',
  on: 'Bo’s grenade and bandage stay in the room, and 1 card picks up both.',
  off: 'Bo’s light items are discarded.',
  crew: [{}, { wounds: 7, items: ['grenade', 'bandage'] }],
  here: { fire: true },
  rolls: ['miss'],
  moves: [{ type: 'pass' }, { type: 'pass' }, { type: 'gather' }, { type: 'take' }],
};
