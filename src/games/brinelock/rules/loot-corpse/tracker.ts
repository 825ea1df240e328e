import { lootCorpse } from './rule.ts';
import { capitalised, msg, term, type Seat } from '../../../../kernel/index.ts';
import { rowDeed } from '../../../../companion/table/deed.ts';
import { field, NOBODY } from '../../../../companion/table/field.ts';
import { Ledger } from '../../../../companion/table/ledger.ts';
import { optionsOf, optionValues, tracker } from '../../../../companion/table/tracker.ts';

const corpse = new Ledger<{ looter: Seat }>('corpse', {
  title: 'The corpse',
  rows: () => [msg('The corpse')],
  columns: { looter: field.holder('Looted by') },
  describe: ({ looter }, table) =>
    looter === NOBODY
      ? msg('Room: {room}', { room: capitalised(term(String(optionValues(table, lootCorpse.id).room))) })
      : msg('Looted by {name}', { name: table.name(looter) }),
  idle: () => true,
  token: ({ looter }) => ({ picture: 'corpse', tint: looter === NOBODY ? undefined : 'off' }),
});

const loot = rowDeed(corpse, 'loot-corpse', {
  label: 'Loot',
  when: ({ row }) => row.looter === NOBODY,
  fields: { who: field.player('Who loots it?') },
  log: ({ table, who }) =>
    msg('{name} pays {count, plural, one {# card} other {# cards}}, and takes the top yellow item from the corpse.', {
      name: table.name(who),
      count: optionsOf(table, lootCorpse).cost,
    }),
  perform: ({ row, who }) => [corpse.set(row.id, { looter: who })],
});

export default tracker(lootCorpse, { ledgers: [corpse], deeds: [loot] });
