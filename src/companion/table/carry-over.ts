// A table that goes on with other players or rules.
import { clone, msg, term, type Text } from '../../kernel/index.ts';
import { blankRow } from './corrections.ts';
import { NOBODY } from './field.ts';
import type { Ledger, Row } from './ledger.ts';
import { note, tapped } from './log.ts';
import { playing } from './players.ts';
import { titleOf } from './tonight.ts';
import type { Table } from './types.ts';

/** The rows that it had, with the cells and the fixed rows that are new. */
function rowsOf(table: Table, ledger: Ledger, kept: readonly Row[] | undefined): Row[] {
  const laid = ledger.rows(table);
  if (!kept) return laid;
  if (typeof ledger.spec.rows === 'function') return laid.map((row) => ({ ...row, ...kept[row.id] }));
  return kept.map((row) => ({ ...blankRow(table, ledger, row.id, row.mark), ...row }));
}

function changes(table: Table, before: Table): Text[] {
  const [now, then] = [playing(table), playing(before)];
  const players = table.seats.flatMap((seat) => {
    const name = table.name(seat);
    if (!now.includes(seat)) return then.includes(seat) ? [msg('{name} leaves the table.', { name })] : [];
    if (!then.includes(seat)) return [msg('{name} joins the table.', { name })];
    const old = before.name(seat);
    return old === name ? [] : [msg('{name} is now called {next}.', { name: old, next: name })];
  });
  const onlyIn = (one: Table, other: Table): Text[] =>
    one.edition.rules.flatMap(({ id }) =>
      other.edition.rules.some((rule) => rule.id === id) ? [] : [term(titleOf(one, id))],
    );
  const [added, dropped] = [onlyIn(table, before), onlyIn(before, table)];
  return [
    ...players,
    ...(added.length > 0 ? [msg('Now in play: {rules}.', { rules: added })] : []),
    ...(dropped.length > 0 ? [msg('No longer in play: {rules}.', { rules: dropped })] : []),
  ];
}

/** The ledgers of a rule that has been dropped stay in the world, so that it can come back as it was. */
export function carryOver(table: Table, before: Table): void {
  const old = clone(before.world);
  const { ledgers, deeds, holdings } = table.derived;
  const rows = [...ledgers.values()].map(
    (ledger) => [ledger.id, rowsOf(table, ledger, old.ledgers[ledger.id])] as const,
  );
  Object.assign(table.world, old, {
    ledgers: { ...old.ledgers, ...Object.fromEntries(rows) },
    calls: old.calls.filter(({ tap }) => deeds.has(tap.type)),
    options: {},
    nextId: Math.max(old.nextId, table.world.nextId),
  });
  for (const { aids } of holdings) aids.carryOver?.(table, before);
  table.emit(tapped, { seat: NOBODY, final: true });
  const lines = changes(table, before);
  for (const line of lines.length > 0 ? lines : [msg('The host changed the set-up.')]) note(table, line);
}
