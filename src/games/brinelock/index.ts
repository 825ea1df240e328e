import { withRules, type GameDefinition } from '../../kernel/index.ts';
import { baseGame } from './base/game.ts';
import type { Brinelock } from './base/kit.ts';
import { heuristic } from './bot/index.ts';
import { withTableTalk } from './bot/table-talk.ts';
import * as RULES from './rules/index.ts';
import { workshop } from './workshop/index.ts';

/** Brinelock with its built-in house rules, for `createSetup` and `Match`. */
export const brinelockGame: GameDefinition<Brinelock> = withRules(
  {
    ...baseGame,
    view: (game, viewer) => withTableTalk(baseGame.view(game, viewer), game, viewer),
    heuristic,
    familiar: Object.values(RULES).map(({ id }) => id),
    workshop,
  },
  Object.values(RULES),
);
