import { diveScene, PASS, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('larva-retreat', {
  situation: 'A larva is growing in you, and you are alone with an adult. Pass, and let it attack.',
  on: 'it senses its own kind: the Hit is rolled for that, and it retreats.',
  off: 'the Hit is its attack, and you are wounded and slimed.',
  crew: [{ larva: 4 }],
  here: { intruders: ['adult'] },
  rolls: ['hit'],
  moves: PASS,
});
