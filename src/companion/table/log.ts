import type { EventKind, Seat } from '../../kernel/index.ts';
import type { Table, TableTypes } from './types.ts';

const noted: EventKind<TableTypes, { text: string }> = { type: 'noted', word: ({ text }) => text };

/** Opens every entry of the log, so that a screen can tell whose it is. */
export const tapped: EventKind<TableTypes, { seat: Seat }> = { type: 'tapped', word: () => '' };

/** Writes a line in the log, which everyone reads. */
export function note(table: Table, text: string): void {
  table.emit(noted, { text });
}
