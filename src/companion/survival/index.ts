import { MODES } from '../../games/brinelock/content/modes.ts';
import * as RULES from '../../games/brinelock/rules/index.ts';
import { byRule, type GameDefinition } from '../../kernel/index.ts';
import { defineTable } from '../table/define-table.ts';
import type { Tracker } from '../table/tracker.ts';
import type { TableTypes } from '../table/types.ts';

const TRACKERS = byRule(
  import.meta.glob<Tracker>('../../games/brinelock/rules/*/tracker.ts', { eager: true, import: 'default' }),
);

export const survivalTable: GameDefinition<TableTypes> = defineTable({
  id: 'survival-table',
  title: 'Survival table',
  modes: MODES,
  pages: [
    { id: 'hacking', title: 'Hacking' },
    { id: 'traps', title: 'Traps' },
    { id: 'turrets', title: 'Turrets' },
    { id: 'slime', title: 'Slime' },
    { id: 'items', title: 'Items' },
    { id: 'skulls', title: 'Skulls' },
  ],
  trackers: Object.values(RULES).flatMap(({ id }) => TRACKERS.get(id) ?? []),
});
