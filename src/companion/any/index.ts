import { d6, type GameDefinition } from '../../kernel/index.ts';
import { defineTable } from '../table/define-table.ts';
import { kit } from '../table/kit.ts';
import type { TableTypes } from '../table/types.ts';

/** A table for any game on the shelf. It has no rules but those that a group brings. */
export const anyTable: GameDefinition<TableTypes> = defineTable(
  {
    id: kit.id,
    title: 'Table',
    modes: [{ id: 'any', title: 'A table', text: '', seats: { min: 1, max: 10, default: 3 } }],
    pages: [],
    die: d6,
    coded: [],
  },
  [],
);
