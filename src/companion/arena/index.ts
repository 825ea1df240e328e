import { GAME_MODES } from '../../games/slagpit/content/modes.ts';
import { d6, type GameDefinition, type RuleInfo } from '../../kernel/index.ts';
import { defineTable, type TableSpec } from '../table/define-table.ts';
import type { CodedTracker } from '../table/tracker.ts';
import type { TableTypes } from '../table/types.ts';
import { drawFigure } from './draw-figure.ts';
import { addScores, SCORES } from './score.ts';

const ARENA: TableSpec = {
  id: 'arena-table',
  title: 'Arena table',
  modes: GAME_MODES,
  pages: ['score', 'referees', 'guns', 'terrain'],
  die: d6,
  drawFigure,
  basics: SCORES,
  upgrades: [addScores],
  coded: Object.values(
    import.meta.glob<CodedTracker>('../../games/slagpit/rules/*/tracker.ts', { eager: true, import: 'default' }),
  ),
};

export const arenaTableWith = (rules: readonly RuleInfo[]): GameDefinition<TableTypes> => defineTable(ARENA, rules);
