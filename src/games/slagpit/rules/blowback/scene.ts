import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Dross has lava two squares behind them. Fire your slag scatterer.',
  on: '3 wounds throw them 2 squares, into the lava, and the frag is yours.',
  off: 'they take the 3 wounds and stand their ground.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   .   .  ~~~  . |',
    '+                           +',
    '| .   .   .   .   .  ~~~  . |',
    '+                           +',
    '| .   .   .   .   .  ~~~  . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2', weapons: ['slag-scatterer'] }, { at: 'D2' }],
  points: 0,
  rolls: [4, 3, 4, 3, 3, 4, 2, 3, 2, 4, 4, 4, 5, 4, 2, 3],
  moves: [{ type: 'fire', slot: 1, target: 'D2' }],
};
