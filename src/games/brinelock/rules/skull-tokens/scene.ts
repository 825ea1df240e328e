import { diveScene, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('skull-tokens', {
  situation: 'Shoot the adult.',
  on: 'the kill earns you a skull, which other house rules count.',
  off: 'the kill is its own reward.',
  here: { intruders: ['adult'] },
  rolls: ['double'],
  moves: paid({ type: 'shoot' }),
});
