import { printable } from '../kernel/index.ts';
import type { ComparisonResult } from './comparison.ts';
import type { SimulationResult } from './simulation.ts';

type Cell = string | number | boolean;

/** A spreadsheet would run text that begins like a formula, so such text gets an apostrophe first. */
function field(cell: Cell): string {
  if (typeof cell === 'number') return Number.isFinite(cell) ? String(cell) : '';
  if (typeof cell === 'boolean') return String(cell);
  const text = /^(\s*[=+\-@＝＋－＠]|\p{Cc})/u.test(cell) ? `'${printable(cell)}` : printable(cell);
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, with the byte-order mark that spreadsheets need to read UTF-8. */
export function csv(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}

export function simulationCsv({ metrics, fired, games, errors }: SimulationResult): string {
  return csv([
    ['metric', 'kind', 'value', 'low', 'high', 'games'],
    ...metrics.map(({ name, kind, value, low, high, games }) => [name, kind, value, low, high, games]),
    ...Object.entries(fired).map(([id, count]) => [`fired: ${id}`, 'total', count, '', '', games - errors]),
    ['errors', 'total', errors, '', '', games],
  ]);
}

export function comparisonCsv(results: readonly ComparisonResult[]): string {
  const columns = ['name', 'kind', 'off', 'on', 'difference', 'low', 'high', 'games', 'adjustedP', 'detected'] as const;
  return csv([
    ['rule', 'mode', 'verdict', 'errors', 'metric', ...columns.slice(1)],
    ...results.flatMap(({ rule, mode, verdict, errors, metrics }) =>
      metrics.map((metric) => [rule, mode, verdict, errors, ...columns.map((column) => metric[column])]),
    ),
  ]);
}
