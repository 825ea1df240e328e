import { diveScene, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('item-limit', {
  situation: 'You carry eight light items. Search the Stores for another.',
  on: 'you must drop one of the nine.',
  off: 'you carry all nine.',
  crew: [{ items: ['ammo', 'ammo', 'bandage', 'bandage', 'flare', 'spare-parts', 'tool-kit', 'oxygen'] }],
  here: { kind: 'stores', searches: 2 },
  decks: { red: ['grenade', 'molotov'] },
  moves: [...paid({ type: 'search' }), { type: 'keep', item: 'grenade' }],
});
