import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'A dart has cost you 2 speed, and you have lost 1 health. Play your medkit.',
  on: 'its 2 points may go to speed as well: here, 1 health and 1 speed.',
  off: 'it heals only the 1 health. You stay slow until you are fragged.',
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
  fighters: [
    { at: 'B2', health: 5, slowed: 2, gear: ['medkit'] },
    { at: 'F2', weapons: ['dart-gun'] },
  ],
  points: 1,
  moves: [{ type: 'heal', health: 1, speed: 1 }, { type: 'heal' }],
};
