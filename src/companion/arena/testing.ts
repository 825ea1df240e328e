import * as RULES from '../../games/slagpit/rules/index.ts';
import type { GameDefinition } from '../../kernel/index.ts';
import type { TableTypes } from '../table/types.ts';
import { arenaTableWith } from './index.ts';

/** The table with the rules that ship. */
export const arenaTable: GameDefinition<TableTypes> = arenaTableWith(Object.values(RULES));
