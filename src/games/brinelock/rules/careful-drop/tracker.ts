import { carefulDrop } from './rule.ts';
import { rowDeed } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { Ledger, letterOf } from '../../../../companion/table/ledger.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

const drops = new Ledger<{ item: string; room: string; ammo: number }>('drops', {
  title: 'Dropped items',
  rows: { add: 'Put an item down', asks: ['item', 'room', 'ammo'], most: 26 },
  columns: {
    item: field.text('Item, if everyone may know'),
    room: field.text('Room'),
    ammo: field.integer('Ammo in it', 0, 0, 20),
  },
  name: (drop) => `Drop ${letterOf(drop)}`,
  describe: ({ item, room, ammo }) => [item, room, ammo > 0 && `${ammo} ammo`].filter(Boolean).join(' · ') || undefined,
  token: (drop) => ({ text: letterOf(drop) }),
});

const take = rowDeed(drops, 'take-drop', {
  label: 'Pick up',
  fields: { who: field.player('Who picks it up?') },
  log: ({ table, row, who }) =>
    `${table.name(who)} picks up ${drops.name(table, row)}${row.ammo > 0 ? `, with ${row.ammo} ammo` : ''}.`,
  perform: ({ row }) => [drops.remove(row.id)],
});

export default tracker(carefulDrop, { ledgers: [drops], deeds: [take] });
