import { defineKit, type Kit } from '../../kernel/index.ts';
import type { TableTypes } from './types.ts';

/** Its id is that of the table for any game, and the `game` of each data rule that is written for tables. */
export const kit: Kit<TableTypes> = defineKit<TableTypes>('table');

/** Where a group's own rules go, at any table. */
export const OWN_PAGE = 'our-rules';
