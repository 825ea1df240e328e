import { diveScene, NEXT, paid, PASS, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('turret-exemption', {
  situation: 'You are at a terminal. Tap the Stores, set its turret to red, and walk in.',
  on: 'you exempt yourself, and only Bo has to fear it.',
  off: 'it shoots you too.',
  mode: 'semi-co-op',
  crew: [{}, { at: 'far' }],
  here: { kind: 'sonar-shack' },
  next: { turret: 'green' },
  rolls: [6],
  moves: [
    ...paid({ type: 'set-turret', status: 'red' }),
    { type: 'exempt' },
    ...PASS,
    ...paid({ type: 'move', room: NEXT }),
  ],
});
