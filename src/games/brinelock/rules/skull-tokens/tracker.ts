import { INTRUDER_KINDS } from '../../content/schema.ts';
import { skullTokens, SKULLS } from './rule.ts';
import { counted, sum } from '../../../../kernel/index.ts';
import { deed } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { eachPlayer, Ledger } from '../../../../companion/table/ledger.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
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

const PREY = field.pick('What was it?', labelsOf(INTRUDER_KINDS.filter((kind) => SKULLS[kind] > 0)));

const kill = deed('kill', {
  label: 'Record a kill',
  fields: {
    who: field.player('Who killed it?'),
    kind: PREY,
  },
  log: ({ table, who, kind }) => `${table.name(who)} earns ${counted(SKULLS[kind], 'skull')} for the ${kind}.`,
  perform: ({ who, kind }) => [skulls.adjust(who, 'skulls', SKULLS[kind])],
});

export default tracker(skullTokens, { page: 'skulls', ledgers: [skulls], deeds: [kill] });
