import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'The room to your right is the Armory, with a malfunction and search value 1. Go in.',
  on: 'a part lies there, and with yours it makes a smartgun.',
  off: 'there is only the malfunction.',
  crew: [{ items: ['smartgun-part'] }],
  without: { crew: [{ items: [] }] },
  next: { kind: 'armory', token: { searches: 1, symbol: 'malfunction' } },
  rolls: [6],
  moves: [{ type: 'move', room: 'next' }, { type: 'take-part' }, { type: 'assemble' }],
};
