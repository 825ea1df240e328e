import { performAll } from '../../../../companion/table/perform.ts';
import { itemLimit, excess } from './rule.ts';
import { listed, msg, sum, type Seat } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { eachPlayer, Ledger, type Row } from '../../../../companion/table/ledger.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Burden, Table } from '../../../../companion/table/types.ts';

const burdensOf = (table: Table, seat: Seat): readonly Burden[] => table.modify('burdens', [], { seat });

function loadOf(table: Table, { id, light }: Row<{ light: number }>): number {
  return light + sum(burdensOf(table, id).map(({ weight }) => weight));
}

const items = new Ledger<{ light: number }>('items', {
  title: 'Light items',
  rows: eachPlayer,
  columns: { light: field.integer('Light item cards', 0, 0, 40) },
  quick: ['light'],
  describe(row, table) {
    const others = burdensOf(table, row.id).map(({ what }) => what);
    const load = msg('{load} of {limit}', { load: loadOf(table, row), limit: optionsOf(table, itemLimit).limit });
    return others.length > 0 ? msg('{load}, with {others}', { load, others: listed(others, 'commas') }) : load;
  },
});

export default tracker(itemLimit, {
  ledgers: [items],
  on: { carries: ({ who, more }, { game }) => performAll(game, who, [items.adjust(who, 'light', more)]) },
  reminders: (table) =>
    items.rows(table).flatMap((row) => {
      const over = excess(loadOf(table, row), optionsOf(table, itemLimit).limit);
      return over > 0
        ? [
            {
              who: row.id,
              text: msg(
                '{name} is {count, plural, one {# item} other {# items}} over the limit, and must drop down to it.',
                { name: table.name(row.id), count: over },
              ),
            },
          ]
        : [];
    }),
});
