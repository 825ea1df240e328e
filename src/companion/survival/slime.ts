import { rowDeed, type RowDeed } from '../table/deed.ts';
import { field } from '../table/field.ts';
import { eachPlayer, Ledger } from '../table/ledger.ts';
import type { SharedAids } from '../table/tracker.ts';

export const slime: Ledger<{ slimed: boolean }> = new Ledger<{ slimed: boolean }>('slime', {
  title: 'Slime',
  rows: eachPlayer,
  columns: { slimed: field.flag('Slimed') },
  describe: ({ slimed }) => (slimed ? 'Slimed' : 'Clean'),
  token: ({ slimed }) => ({ picture: 'slime', tint: slimed ? 'green' : 'off' }),
});

export const getSlimed: RowDeed = rowDeed(slime, 'get-slimed', {
  label: 'Slimed',
  log: ({ table, row }) => `${table.name(row.id)} is slimed${row.slimed ? ' again' : ''}.`,
  perform({ table, row }) {
    if (row.slimed) table.trigger('slimedAgain', { who: row.id });
    return [slime.set(row.id, { slimed: true })];
  },
});

const wash = rowDeed(slime, 'wash', {
  label: 'Wash',
  refuse: ({ table, row }) => (row.slimed ? undefined : `${table.name(row.id)} is not slimed.`),
  log: ({ table, row }) => `${table.name(row.id)} is rid of the slime.`,
  perform: ({ row }) => [slime.set(row.id, { slimed: false })],
});

export const slimeBoard: SharedAids = { page: 'slime', first: true, ledgers: [slime], deeds: [getSlimed, wash] };
