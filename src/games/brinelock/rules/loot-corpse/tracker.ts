import { lootCorpse } from './rule.ts';
import { capitalised, counted, type Seat } from '../../../../kernel/index.ts';
import { rowDeed } from '../../../../companion/table/deed.ts';
import { field, NOBODY } from '../../../../companion/table/field.ts';
import { Ledger } from '../../../../companion/table/ledger.ts';
import { optionsOf, optionValues, tracker } from '../../../../companion/table/tracker.ts';

const corpse = new Ledger<{ looter: Seat }>('corpse', {
  title: 'The corpse',
  rows: () => ['The corpse'],
  columns: { looter: field.holder('Looted by') },
  describe: ({ looter }, table) =>
    looter === NOBODY
      ? `In the ${capitalised(String(optionValues(table, lootCorpse.id).room))}`
      : `Looted by ${table.name(looter)}`,
  token: ({ looter }) => ({ picture: 'corpse', tint: looter === NOBODY ? undefined : 'off' }),
});

const loot = rowDeed(corpse, 'loot-corpse', {
  label: 'Loot',
  when: ({ row }) => row.looter === NOBODY,
  fields: { who: field.player('Who loots it?') },
  log: ({ table, who }) =>
    `${table.name(who)} pays ${counted(optionsOf(table, lootCorpse).cost, 'card')}, and takes the top yellow item from the corpse.`,
  perform: ({ row, who }) => [corpse.set(row.id, { looter: who })],
});

export default tracker(lootCorpse, { ledgers: [corpse], deeds: [loot] });
