import { attackDie, TABLE_FACES } from '../../games/brinelock/base/dice.ts';
import { MODES } from '../../games/brinelock/content/modes.ts';
import type { GameDefinition, RuleInfo } from '../../kernel/index.ts';
import { defineTable, type TableSpec } from '../table/define-table.ts';
import type { CodedTracker } from '../table/tracker.ts';
import type { TableTypes } from '../table/types.ts';

const SURVIVAL: TableSpec = {
  id: 'survival-table',
  title: 'Survival table',
  modes: MODES,
  pages: ['hacking', 'traps', 'turrets', 'slime', 'items', 'skulls'],
  die: attackDie,
  faceNames: TABLE_FACES,
  coded: Object.values(
    import.meta.glob<CodedTracker>('../../games/brinelock/rules/*/tracker.ts', { eager: true, import: 'default' }),
  ),
};

export const survivalTableWith = (rules: readonly RuleInfo[]): GameDefinition<TableTypes> =>
  defineTable(SURVIVAL, rules);
