import { withRules, type GameDefinition } from '../../kernel/index.ts';
import { ACTIONS } from './base/actions/index.ts';
import { Board } from './base/board/board.ts';
import { newWorld } from './base/flow/new-world.ts';
import { rounds } from './base/flow/rounds.ts';
import { checkWalkover } from './base/flow/victory.ts';
import { BASE_FRAMES } from './base/frames.ts';
import { slagpit, type Slagpit } from './base/kit.ts';
import { redeal, view } from './base/view.ts';
import { heuristic } from './bot/index.ts';
import { BASE_NUMBERS } from './content/base-numbers.ts';
import { makeContent } from './content/make-content.ts';
import { GAME_MODES } from './content/modes.ts';
import { contentSchema } from './content/schema.ts';
import { numbersOf } from './content/tunings.ts';
import * as RULES from './rules/index.ts';
import { workshop } from './workshop/index.ts';

export type { Slagpit };

const baseGame: GameDefinition<Slagpit> = {
  id: slagpit.id,
  title: 'Slagpit',
  modes: GAME_MODES,
  rules: [],
  frames: BASE_FRAMES,
  actions: ACTIONS,
  heuristic,
  familiar: Object.values(RULES).map(({ id }) => id),
  workshop,
  content: makeContent,
  contentSchema,
  numbers: BASE_NUMBERS,
  classic: ({ mode }) => ({ numbers: numbersOf('classic', mode) }),
  derive: (game) => new Board(game),
  world: newWorld,
  main: () => rounds({ seat: 0 }),
  conceded: checkWalkover,
  view,
  redeal,
  round: ({ world }) => world.round,
  turn: ({ world }) => world.turn.number,
};

/** Slagpit with its built-in house rules, for `createSetup` and `Match`. */
export const slagpitGame: GameDefinition<Slagpit> = withRules(baseGame, Object.values(RULES));
