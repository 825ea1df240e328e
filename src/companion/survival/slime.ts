import { msg } from '../../kernel/index.ts';
import { rowDeed, type RowDeed } from '../table/deed.ts';
import { field } from '../table/field.ts';
import { eachPlayer, Ledger } from '../table/ledger.ts';
import type { SharedAids } from '../table/tracker.ts';

export const slime: Ledger<{ slimed: boolean }> = new Ledger<{ slimed: boolean }>('slime', {
  title: 'Slime',
  rows: eachPlayer,
  columns: { slimed: field.flag('Slimed') },
  describe: ({ slimed }) => (slimed ? msg('Slimed') : msg('Clean')),
  token: ({ slimed }) => ({ picture: 'slime', tint: slimed ? 'green' : 'off' }),
});

export const getSlimed: RowDeed = rowDeed(slime, 'get-slimed', {
  label: 'Slimed',
  log: ({ table, row }) =>
    msg('{name} is slimed{again, select, true { again} other {}}.', { name: table.name(row.id), again: row.slimed }),
  perform({ table, row }) {
    if (row.slimed) table.trigger('slimedAgain', { who: row.id });
    return [slime.set(row.id, { slimed: true })];
  },
});

const wash = rowDeed(slime, 'wash', {
  label: 'Wash',
  refuse: ({ table, row }) => (row.slimed ? undefined : msg('{name} is not slimed.', { name: table.name(row.id) })),
  log: ({ table, row }) => msg('{name} is rid of the slime.', { name: table.name(row.id) }),
  perform: ({ row }) => [slime.set(row.id, { slimed: false })],
});

export const slimeBoard: SharedAids = { page: 'slime', first: true, ledgers: [slime], deeds: [getSlimed, wash] };
