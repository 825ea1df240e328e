import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'Shoot the adult.',
  on: 'the kill earns you a skull, which other house rules count.',
  off: 'the kill is its own reward.',
  here: { intruders: ['adult'] },
  rolls: ['double'],
  moves: [{ type: 'shoot' }],
};
