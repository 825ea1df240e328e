import { pitScene, type PitScene } from '../../../../web/learn/slagpit/pit-scene.ts';

export const scene: PitScene = pitScene('blood-counters', {
  situation: 'You are wounded, and a blood counter lies at D2. Go and take it.',
  on: 'it heals you on the spot. Had you been unhurt, you would have had to leave it.',
  off: 'it goes into your hand as gear, to spend when you like.',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   .   .   .   . |',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2', health: 2 }, { at: 'G1' }],
  points: 2,
  loot: { D2: ['blood'] },
  moves: (at) => [{ type: 'move', to: at('D2') }, { type: 'take-blood' }, { type: 'take' }],
});
