import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'You are the nearest fighter in a sentry gun’s arc. End your turn.',
  on: 'as every turn ends, the sentry fires at the nearest fighter that it can see.',
  off: 'there is no sentry.',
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
  automaticWeapons: [{ kind: 'sentry', body: 'G2', facing: 'west' }],
  fighters: [{ at: 'D2' }, { at: 'A1' }],
  points: 2,
  rolls: [4, 4, 5, 4, 3, 3, 3],
  moves: [{ type: 'end-turn' }],
};
