import { isEvent, type EventKind, type GameDefinition, type Seat } from '../../kernel/index.ts';
import type { Table, TableTypes } from './types.ts';

const noted: EventKind<TableTypes, { text: string }> = { type: 'noted', word: ({ text }) => text };

/** Opens the entry of every tap, so that a screen can tell whose it is, and whether it can be taken back. */
export const tapped: EventKind<TableTypes, { seat: Seat; final?: boolean }> = { type: 'tapped', word: () => '' };

const takenBack: EventKind<TableTypes, { seat: Seat; line: string }> = {
  type: 'taken-back',
  word: ({ seat, line }, table) => `${table.name(seat)} takes back: ${line}`,
};

/** Writes a line in the log, which everyone reads. */
export function note(table: Table, text: string): void {
  table.emit(noted, { text });
}

export const undoing: NonNullable<GameDefinition<TableTypes>['undoing']> = {
  isFinal: (event) => isEvent(event, tapped) && event.data.final === true,
  trace(table, seat, events) {
    for (const { text, audience } of events) if (text && !audience) table.emit(takenBack, { seat, line: text });
  },
};
