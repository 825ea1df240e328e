import { INTRUDER_KINDS, type IntruderKind } from '../../content/schema.ts';
import { skullTokens } from './rule.ts';
import { msg, sum } from '../../../../kernel/index.ts';
import { deed } from '../../../../companion/table/deed.ts';
import { field, type Field } from '../../../../companion/table/field.ts';
import { eachPlayer, Ledger } from '../../../../companion/table/ledger.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { labelsOf } from '../../../../companion/table/words.ts';

export const skulls: Ledger<{ skulls: number }> = new Ledger<{ skulls: number }>('skulls', {
  title: 'Skulls',
  rows: eachPlayer,
  columns: { skulls: field.integer('Skulls', 0, 0, 99) },
  quick: ['skulls'],
  token: () => ({ picture: 'skulls' }),
});

export const crewSkulls = (table: Table): number => sum(skulls.rows(table).map((row) => row.skulls));

const worth = (table: Table, kind: IntruderKind): number => optionsOf(table, skullTokens)[kind];

const prey: Field<IntruderKind> = (table, seat) =>
  field.pick('What was it?', labelsOf(INTRUDER_KINDS.filter((kind) => worth(table, kind) > 0)))(table, seat);

const kill = deed('kill', {
  label: 'Record a kill',
  place: 'main',
  fields: {
    who: field.player('Who killed it?'),
    kind: prey,
  },
  log: ({ table, who, kind }) =>
    msg(
      '{name} earns {count, plural, one {# skull} other {# skulls}} for {kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}}.',
      {
        name: table.name(who),
        count: worth(table, kind),
        kind,
      },
    ),
  perform: ({ table, who, kind }) => [skulls.adjust(who, 'skulls', worth(table, kind))],
});

export default tracker(skullTokens, { ledgers: [skulls], deeds: [kill] });
