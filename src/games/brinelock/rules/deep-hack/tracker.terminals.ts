import { msg, type Seat } from '../../../../kernel/index.ts';
import { field, NOBODY, type Choices } from '../../../../companion/table/field.ts';
import { Ledger, type Row } from '../../../../companion/table/ledger.ts';
import type { Table } from '../../../../companion/table/types.ts';

export interface Terminal {
  room: string;
  hacker: Seat;
}

export const terminals: Ledger<Terminal> = new Ledger<Terminal>('terminals', {
  title: 'Terminals',
  rows: { add: 'Add a terminal that was found', asks: ['room'], most: 30 },
  columns: { room: field.text('Room'), hacker: field.holder('Hacked by') },
  name: ({ room, mark }) => (room ? msg('{room} terminal', { room }) : msg('Terminal {mark}', { mark })),
  describe: ({ hacker }, table) =>
    hacker === NOBODY ? msg('Not hacked') : msg('Hacked by {name}', { name: table.name(hacker) }),
  token: ({ hacker }) => ({ picture: 'hacking', tint: hacker === NOBODY ? 'yellow' : 'green' }),
});

export const choicesOf = (table: Table, rows: readonly Row<Terminal>[]): Choices =>
  rows.map((row) => ({ value: row.id, label: terminals.name(table, row) }));
