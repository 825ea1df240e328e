import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'You are at a terminal. Tap the Stores, set its turret to red, and walk in.',
  on: 'you exempt yourself, and only Bo has to fear it.',
  off: 'it shoots you too.',
  mode: 'semi-co-op',
  crew: [{}, { at: 'far' }],
  here: { kind: 'sonar-shack' },
  next: { turret: 'green' },
  rolls: [6],
  moves: [{ type: 'set-turret', status: 'red' }, { type: 'exempt' }, { type: 'pass' }, { type: 'move', room: 'next' }],
};
