// Which cards a table keeps on its main page.
import { msg, must, term } from '../../kernel/index.ts';
import { deed, type Deed } from './deed.ts';
import { field, type Field } from './field.ts';
import type { Holding } from './furniture.ts';
import type { Table } from './types.ts';

/** A pinned card is all on the main page, a usual one has there what is in play, and a hidden one nothing. */
export type Standing = 'pinned' | 'usual' | 'hidden';

/** A card goes by its rule, or else by the first thing on it. */
export function headingOf(table: Table, { tracker, aids }: Holding): { id: string; title: string } | undefined {
  const ledger = table.derived.ledgers.get(aids.ledgers?.[0]?.id ?? '');
  if (tracker) return { id: tracker.id, title: tracker.title };
  if (ledger) return { id: `:${ledger.id}`, title: ledger.spec.title };
  return aids.referee && { id: aids.referee.deed.type, title: aids.referee.spec.title };
}

const headings = (table: Table) => table.derived.holdings.flatMap((holding) => headingOf(table, holding) ?? []);

const card: Field<string> = (table) => ({
  kind: 'pick',
  label: 'Tracker',
  default: '',
  choices: headings(table).map(({ id, title }) => ({ value: id, label: title })),
});

const standing = field.pick<Standing>('Tracker', { usual: 'In play', pinned: 'Pinned', hidden: 'Hidden' });

export const arrange: Deed<{ card: string; standing: Standing }> = deed('arrange', {
  label: 'Pin or hide',
  place: 'none',
  fields: { card, standing },
  log: ({ table, seat, card, standing }) =>
    msg('{name} {standing, select, pinned {pins} hidden {hides} other {puts back}} “{title}”.', {
      name: table.name(seat),
      standing,
      title: term(must(headings(table).find(({ id }) => id === card)).title),
    }),
  perform({ table: { world }, card, standing }) {
    world.layout = { ...world.layout, [card]: standing };
  },
});
