import type { Word } from '../language/word.ts';
import { word } from './common.ts';

function ofGame(id: string, says: string, hook: 'gameBegan' | 'roundBegan' | 'roundEnded'): Word {
  return word({
    id,
    kind: 'moment',
    says,
    make: (_blanks, site) => (reaction) => {
      site.parts.on(hook, (_args, rule) => reaction.run(rule, {}));
      site.setting.anticipate?.(site, id, reaction);
    },
  });
}

function ofTurn(id: string, says: string, hook: 'turnBegan' | 'turnEnded'): Word {
  return word({
    id,
    kind: 'moment',
    says,
    gives: ['player'],
    make: (_blanks, site) => (reaction) => {
      site.parts.on(hook, ({ seat }, rule) => reaction.run(rule, { player: seat }));
      site.setting.anticipate?.(site, id, reaction);
    },
  });
}

export const MOMENTS: readonly Word[] = [
  ofTurn('turn-starts', 'a turn starts', 'turnBegan'),
  ofTurn('turn-ends', 'a turn ends', 'turnEnded'),
  ofGame('round-starts', 'a round starts', 'roundBegan'),
  ofGame('round-ends', 'a round ends', 'roundEnded'),
  ofGame('game-starts', 'the game starts', 'gameBegan'),
];
