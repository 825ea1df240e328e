import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'Bo will want your loaded rivet gun. Tap it, and leave it here.',
  on: 'you can put it down under a marker, with its ammo.',
  off: 'you can only drop it, and its ammo is lost.',
  crew: [{}, { at: 'far', items: [] }],
  moves: [{ type: 'put-down' }],
};
