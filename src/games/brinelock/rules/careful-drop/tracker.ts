import { carefulDrop } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { deed, rowDeed } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { Ledger, letterOf } from '../../../../companion/table/ledger.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { details } from '../../../../companion/table/words.ts';

const columns = {
  item: field.text('Item, if everyone may know'),
  room: field.text('Room'),
  ammo: field.integer('Ammo in it', 0, 0, 20),
  heavy: field.flag('Heavy'),
};

const drops = new Ledger<{ item: string; room: string; ammo: number; heavy: boolean }>('drops', {
  title: 'Dropped items',
  rows: { add: 'Put an item down', most: 26 },
  columns,
  name: (drop) => msg('Drop {letter}', { letter: letterOf(drop) }),
  describe: ({ item, room, ammo }) => details(item, room, ammo > 0 ? msg('{ammo} ammo', { ammo }) : ''),
  token: (drop) => ({ text: letterOf(drop) }),
});

const putDown = deed('put-down', {
  label: 'Put an item down',
  fields: { ...columns, who: field.player('Who puts it down?') },
  refuse: ({ table }) => drops.whyFull(table),
  log: ({ table, who }) => msg('{name} puts an item down.', { name: table.name(who) }),
  perform({ table, who, item, room, ammo, heavy }) {
    if (!heavy) table.trigger('carries', { who, more: -1 });
    return [drops.add({ item, room, ammo, heavy })];
  },
});

const take = rowDeed(drops, 'take-drop', {
  label: 'Pick up',
  fields: { who: field.player('Who picks it up?') },
  log: ({ table, row, who }) =>
    msg('{name} picks up {drop}{ammo, plural, =0 {} other {, with # ammo}}.', {
      name: table.name(who),
      drop: drops.name(table, row),
      ammo: row.ammo,
    }),
  perform({ table, row, who }) {
    if (!row.heavy) table.trigger('carries', { who, more: 1 });
    return [drops.remove(row.id)];
  },
});

export default tracker(carefulDrop, { ledgers: [drops], deeds: [putDown, take] });
