import { diveScene, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('loot-corpse', {
  situation: 'You wake in the Bunkroom, which has nothing to search.',
  on: 'somebody else did not wake. For 1 card, you find a tool kit on them.',
  off: 'there is nothing here for you.',
  decks: { yellow: ['tool-kit'] },
  moves: paid({ type: 'loot-corpse' }),
});
