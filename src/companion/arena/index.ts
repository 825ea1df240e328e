import { GAME_MODES } from '../../games/slagpit/content/modes.ts';
import * as RULES from '../../games/slagpit/rules/index.ts';
import { byRule, type GameDefinition } from '../../kernel/index.ts';
import { defineTable } from '../table/define-table.ts';
import type { Tracker } from '../table/tracker.ts';
import type { TableTypes } from '../table/types.ts';

const TRACKERS = byRule(
  import.meta.glob<Tracker>('../../games/slagpit/rules/*/tracker.ts', { eager: true, import: 'default' }),
);

export const arenaTable: GameDefinition<TableTypes> = defineTable({
  id: 'arena-table',
  title: 'Arena table',
  modes: GAME_MODES,
  pages: [
    { id: 'score', title: 'Score' },
    { id: 'referees', title: 'Referees' },
    { id: 'guns', title: 'Guns' },
    { id: 'terrain', title: 'Terrain' },
  ],
  trackers: Object.values(RULES).flatMap(({ id }) => TRACKERS.get(id) ?? []),
});
