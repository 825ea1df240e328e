import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'Have Bo hack this terminal. Bo is a bot, and so rolls for it in place of the puzzle.',
  on: 'Bo stashes two items at another terminal, which only Bo may open.',
  off: 'the hack wins a token and nothing more.',
  mode: 'semi-co-op',
  crew: [
    { name: 'Bo', player: 'heuristic' },
    { name: 'Ada', at: 'far' },
  ],
  here: { kind: 'sonar-shack' },
  state: { 'deep-hack': { open: [4] } },
  options: { 'deep-hack': { timing: 'untimed' } },
  rolls: [20],
  moves: [{ type: 'hack' }, { type: 'stash' }],
};
