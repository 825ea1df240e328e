import { isEvent, msg, type EventKind, type GameDefinition, type Seat, type Text } from '../../kernel/index.ts';
import type { Table, TableTypes, Tap } from './types.ts';

const noted: EventKind<TableTypes, { text: Text }> = { type: 'noted', word: ({ text }) => text };

/** Opens the entry of every tap, so that a screen can tell whose it is, and whether it can be taken back. */
export const tapped: EventKind<TableTypes, { seat: Seat; final?: boolean }> = { type: 'tapped', word: () => '' };

/** Follows a tap whose verdicts were accepted unseen. Whoever made it can take it back, and go through them one by one. */
export const settledAtOnce: EventKind<TableTypes, { tap: Tap }> = { type: 'settled-at-once', word: () => '' };

const takenBack: EventKind<TableTypes, { seat: Seat; line: Text }> = {
  type: 'taken-back',
  word: ({ seat, line }, table) => msg('{name} takes back: {line}', { name: table.name(seat), line }),
};

/** Writes a line in the log, which everyone reads. */
export function note(table: Table, text: Text): void {
  table.emit(noted, { text });
}

export const undoing: NonNullable<GameDefinition<TableTypes>['undoing']> = {
  isFinal: (event) => isEvent(event, tapped) && event.data.final === true,
  trace(table, seat, events) {
    for (const { text, messages, audience } of events) {
      if (text && !audience) table.emit(takenBack, { seat, line: messages?.text ?? text });
    }
  },
};
