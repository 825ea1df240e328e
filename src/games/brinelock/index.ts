import type { GameDefinition } from '../../kernel/index.ts';
import { baseGame } from './base/game.ts';
import type { Brinelock } from './base/kit.ts';
import { heuristic } from './bot/index.ts';
import { RULES } from './rules/index.ts';

export const brinelockGame: GameDefinition<Brinelock> = { ...baseGame, rules: RULES, heuristic };
