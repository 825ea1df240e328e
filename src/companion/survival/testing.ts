import * as RULES from '../../games/brinelock/rules/index.ts';
import type { GameDefinition } from '../../kernel/index.ts';
import type { TableTypes } from '../table/types.ts';
import { survivalTableWith } from './index.ts';

/** The table with the rules that ship. */
export const survivalTable: GameDefinition<TableTypes> = survivalTableWith(Object.values(RULES));
