import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'You have five skulls. Shoot the adult.',
  on: 'you roll a second die, set the Miss aside, and keep the Double.',
  off: 'your one die is a Miss.',
  here: { intruders: ['adult'] },
  state: { 'skull-tokens': { skulls: [5] } },
  rolls: ['miss', 'double'],
  moves: [{ type: 'shoot' }],
};
