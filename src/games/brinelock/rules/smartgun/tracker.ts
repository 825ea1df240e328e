import { smartgun, reloaded } from './rule.ts';
import { msg, type Seat } from '../../../../kernel/index.ts';
import { deed, rowDeed, ruling } from '../../../../companion/table/deed.ts';
import { field, NOBODY, type Values } from '../../../../companion/table/field.ts';
import { Ledger } from '../../../../companion/table/ledger.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { details } from '../../../../companion/table/words.ts';
import { ownDice } from '../../../../companion/survival/attack-die.ts';

const gun = new Ledger<{ holder: Seat; ammo: number; assembled: boolean }>('smartgun', {
  title: 'The gun',
  rows: () => [msg('Smartgun')],
  columns: {
    holder: field.holder('Held by'),
    ammo: (table, seat) => field.integer('Ammo', 0, 0, optionsOf(table, smartgun).capacity)(table, seat),
    assembled: field.flag('Assembled'),
  },
  quick: ['ammo'],
  shown: ({ assembled }) => assembled,
  describe: ({ holder }, table) =>
    details(
      holder === NOBODY ? msg('Put down') : table.name(holder),
      msg('holds {capacity}', { capacity: optionsOf(table, smartgun).capacity }),
    ),
  token: () => ({ picture: 'gun' }),
});

const parts = new Ledger<{ holder: Seat; room: string }>('parts', {
  title: 'Parts',
  rows: () => [msg('First part'), msg('Second part')],
  columns: { holder: field.holder('Held by'), room: field.text('Lying in') },
  shown: (_part, table) => !gun.row(table, 0).assembled,
  describe({ holder, room }, table) {
    if (holder !== NOBODY) return msg('Held by {name}', { name: table.name(holder) });
    return room ? msg('Lying in {room}', { room }) : msg('Waits for a malfunction with search value 1');
  },
  idle: ({ holder, room }) => holder === NOBODY && room === '',
  token: ({ holder }) => ({ picture: 'part', tint: holder === NOBODY ? 'off' : undefined }),
});

const take = rowDeed(parts, 'take-part', {
  label: 'Take',
  fields: { who: field.player('Who takes it?') },
  log: ({ table, who }) => msg('{name} takes a smartgun part.', { name: table.name(who) }),
  perform: ({ row, who }) => [parts.set(row.id, { holder: who, room: '' })],
});

/** Who holds both parts. */
function builder(table: Table): Seat {
  const { holder } = parts.row(table, 0);
  return holder === parts.row(table, 1).holder ? holder : NOBODY;
}

const assemble = deed('assemble', {
  label: 'Assemble',
  when: ({ table }) => builder(table) !== NOBODY,
  judge({ table }) {
    const { assembleCost, startingAmmo, capacity } = optionsOf(table, smartgun);
    const [holder, ammo] = [builder(table), Math.min(startingAmmo, capacity)];
    return ruling(
      msg(
        'In the Crafting room or the Armory, {name} pays {count, plural, one {# card} other {# cards}} for the smartgun, with {ammo} ammo.',
        { name: table.name(holder), count: assembleCost, ammo },
      ),
      gun.set(0, { holder, ammo, assembled: true }),
      ...parts.rows(table).map(({ id }) => parts.set(id, { holder: NOBODY })),
    );
  },
});

const extraFor = (table: Table, who: Seat): number => (who === NOBODY ? 0 : table.modify('extraDice', 0, { who }));

const shoot = rowDeed(gun, 'shoot-smartgun', {
  label: 'Shoot',
  fields: { larva: field.flag('The target is a larva') },
  // Only extra dice depend on the target.
  preset: ({ table, row }): Values => (extraFor(table, row.holder) > 0 ? {} : { larva: false }),
  refuse: ({ row }) => (row.ammo > 0 ? undefined : msg('The smartgun is empty. It reloads only in the Armory.')),
  judge({ table, row, larva }) {
    const aside = larva ? 0 : extraFor(table, row.holder);
    const roll = ownDice(optionsOf(table, smartgun).dice + aside, aside);
    return ruling(msg('The smartgun spends 1 ammo. {roll}', { roll }), gun.adjust(0, 'ammo', -1));
  },
});

const afterReload = (table: Table): number => reloaded(gun.row(table, 0).ammo, optionsOf(table, smartgun));

const reload = rowDeed(gun, 'reload-smartgun', {
  label: 'Reload in the Armory',
  log: ({ table }) => msg('The smartgun is reloaded to {ammo} ammo.', { ammo: afterReload(table) }),
  perform: ({ table }) => [gun.set(0, { ammo: afterReload(table) })],
});

export default tracker(smartgun, {
  ledgers: [parts, gun],
  deeds: [take, assemble, shoot, reload],
  modify: {
    burdens: (burdens, { seat }, { game }) => [
      ...burdens,
      ...parts
        .rows(game)
        .flatMap(({ holder }) => (holder === seat ? [{ what: msg('a smartgun part'), weight: 1 }] : [])),
    ],
  },
});
