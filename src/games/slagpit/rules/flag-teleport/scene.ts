import { pitScene, type PitScene } from '../../../../web/learn/slagpit/pit-scene.ts';

export const scene: PitScene = pitScene('flag-teleport', {
  situation: 'Step onto the blue flag, then play your blink to get home to A2.',
  on: 'you arrive empty-handed: the flag stays on the square that you left.',
  off: 'the flag comes with you, and is captured.',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   .   .   .   . |',
    '+                           +',
    '| Fr  .   .   .   .   .   Fb|',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  mode: 'capture-the-flag',
  fighters: [{ at: 'F2', gear: ['blink'] }, { at: 'D1' }],
  points: 1,
  moves: (at) => [
    { type: 'move', to: at('G2') },
    { type: 'blink', to: at('A2') },
  ],
});
