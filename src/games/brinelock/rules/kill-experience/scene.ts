import { skullTokens } from '../skull-tokens/rule.ts';
import { diveScene, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('kill-experience', {
  situation: 'You have five skulls. Shoot the adult.',
  on: 'you roll a second die, set the Miss aside, and keep the Double.',
  off: 'your one die is a Miss.',
  here: { intruders: ['adult'] },
  arrange: (game) => void game.rule(skullTokens).state.skulls.fill(5),
  rolls: ['miss', 'double'],
  moves: paid({ type: 'shoot' }),
});
