import { pitScene, type PitScene } from '../../../../web/learn/slagpit/pit-scene.ts';

export const scene: PitScene = pitScene('flag-recovery', {
  situation: 'Your red flag has been dropped at E2. Go and pick it up.',
  on: 'it is back at your base at once.',
  off: 'you have to carry it all the way home.',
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
  fighters: [{ at: 'C2' }, { at: 'G1' }],
  points: 2,
  arrange({ flags: [red] }, at) {
    if (red) red.square = at('E2');
  },
  moves: (at) => [{ type: 'move', to: at('E2') }],
});
