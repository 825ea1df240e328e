import { deepHack } from '../deep-hack/rule.ts';
import { diveScene, HERE, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('hack-stash', {
  situation: 'Have Bo hack this terminal. Bo is a bot, and so rolls for it in place of the puzzle.',
  on: 'Bo stashes two items at another terminal, which only Bo may open.',
  off: 'the hack wins a token and nothing more.',
  mode: 'semi-co-op',
  crew: [
    { name: 'Bo', player: 'heuristic' },
    { name: 'Ada', at: 'far' },
  ],
  here: { kind: 'sonar-shack' },
  arrange: (game) => void game.rule(deepHack).state.open.push(HERE),
  options: { 'deep-hack': { timing: 'untimed' } },
  rolls: [20],
  moves: [...paid({ type: 'hack' }), { type: 'stash' }],
});
