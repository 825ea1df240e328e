import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Your siege cannon has one of its two shots left. Fire it, then play your ammo box.',
  on: 'a weapon of one or two shots is discarded as it runs dry, so there is nothing to refill.',
  off: 'you keep the empty cannon, and the box refills it.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   .   .   .   . |',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2', weapons: [{ card: 'siege-cannon', ammo: 1 }], gear: ['ammo-box'] }, { at: 'F2' }],
  points: 0,
  rolls: [4, 4, 1, 2, 2, 3, 1, 2, 5, 4],
  moves: [{ type: 'fire', slot: 1, target: 'F2' }, { type: 'refill' }],
};
