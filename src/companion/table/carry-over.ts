// A table that goes on with other players or rules.
import { clone, equal, msg, term, type Text } from '../../kernel/index.ts';
import { blankRow, columnsOf } from './corrections.ts';
import { controlsOf, NOBODY } from './field.ts';
import type { Ledger, Row } from './ledger.ts';
import { note, tapped } from './log.ts';
import { playing } from './players.ts';
import { MOST_DICE } from './referee.ts';
import { titleOf } from './tonight.ts';
import { optionValues } from './tracker.ts';
import type { Table } from './types.ts';

/** The rows that it had, with the cells and the fixed rows that are new, and each number within its limits. */
function rowsOf(table: Table, ledger: Ledger, kept: readonly Row[] | undefined): Row[] {
  const laid = ledger.rows(table);
  if (!kept) return laid;
  const rows =
    typeof ledger.spec.rows === 'function'
      ? laid.map((row) => ({ ...row, ...kept[row.id] }))
      : kept.map((row) => ({ ...blankRow(table, ledger, row.id, row.mark), ...row }));
  for (const [name, column] of Object.entries(controlsOf(columnsOf(ledger), table, 0))) {
    if (column.kind !== 'integer') continue;
    for (const row of rows)
      Object.assign(row, { [name]: Math.min(column.max, Math.max(column.min, Number(row[name]))) });
  }
  return rows;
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
  const retuned = table.edition.rules
    .filter(
      ({ id, options }) =>
        before.edition.rules.some((rule) => rule.id === id) && !equal(options, optionValues(before, id)),
    )
    .map(({ id }) => term(titleOf(table, id)));
  return [
    ...players,
    ...(retuned.length > 0 ? [msg('New options for {rules}.', { rules: retuned })] : []),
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
    calls: old.calls.filter(({ tap, dice }) => deeds.has(tap.type) && (dice?.count ?? 0) <= MOST_DICE),
    options: {},
    nextId: Math.max(old.nextId, table.world.nextId),
  });
  for (const { aids } of holdings) aids.carryOver?.(table, before);
  table.emit(tapped, { seat: NOBODY, final: true });
  for (const line of changes(table, before)) note(table, line);
}
