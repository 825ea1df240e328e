import {
  msg,
  must,
  sees,
  term,
  type Option,
  type OptionValues,
  type RuleInfo,
  type Text,
  type Viewer,
} from '../../kernel/index.ts';
import { deed, rowDeed, type AnyDeed } from './deed.ts';
import { controlsOf, defaultsOf, field, showValue, type Controls, type Fields, type Values } from './field.ts';
import type { Ledger, Row } from './ledger.ts';
import type * as Shown from './shown.ts';
import type { Table, Tap } from './types.ts';
import { spell } from './words.ts';

export function columnsOf({ parts }: Ledger): Fields {
  return Object.fromEntries(parts.flatMap(({ columns }) => Object.entries(columns)));
}

/** The column of a row that a viewer may not see, if there is one. */
export function hiddenColumn({ spec: { secret } }: Ledger, row: Row, viewer: Viewer): string | undefined {
  const knownTo = secret?.knownTo(row);
  return knownTo && !sees(viewer, knownTo) ? secret?.column : undefined;
}

export function blankRow(table: Table, ledger: Ledger, id: number, mark: number): Row {
  return {
    ...defaultsOf(controlsOf(columnsOf(ledger), table, 0)),
    ...(ledger.spec.start?.(id) as Values | undefined),
    id,
    mark,
  };
}

function listChanges(controls: Controls, values: Values, secret?: string): Text {
  const changes = Object.entries(values).map(([name, value]) => {
    const control = must(controls[name]);
    const label = term(control.label);
    if (name === secret) return msg('{label}: changed in secret', { label });
    return msg('{label}: {value}', { label, value: showValue(control, value) });
  });
  return changes.reduce((before, after) => msg('{before}; {after}', { before, after }));
}

function setCells(table: Table, ledger: Ledger, row: Row, cells: Values): void {
  Object.assign(row, cells);
  // A change to any cell may change who knows the secret.
  if (ledger.spec.secret) table.reveal();
  table.trigger('changed', { ledger: ledger.id, row: row.id, cells });
}

/** The deeds by which any cell of a ledger is changed. */
export function ledgerDeeds(ledger: Ledger): AnyDeed[] {
  const fields = columnsOf(ledger);
  const set = rowDeed(ledger, `${ledger.id}:set`, {
    label: 'Correct',
    place: 'none',
    fields,
    partial: true,
    log: ({ table, seat, row, values }) =>
      msg('{name} sets {row}. {changes}.', {
        name: table.name(seat),
        row: ledger.name(table, row),
        changes: listChanges(controlsOf(fields, table, seat), values, ledger.spec.secret?.column),
      }),
    perform: ({ table, row, values }) => setCells(table, ledger, row, values),
  });
  const { rows } = ledger.spec;
  return [set, adjustment(ledger, fields), ...(typeof rows === 'function' ? [] : listDeeds(ledger, fields, rows))];
}

function adjustment(ledger: Ledger, fields: Fields): AnyDeed {
  const adjusted = (table: Table, row: Row, column: string, by: number): Values => {
    const control = must(fields[column])(table, 0);
    if (control.kind !== 'integer') return {};
    return { [column]: Math.min(control.max, Math.max(control.min, Number(row[column]) + by)) };
  };
  return rowDeed<Values, { column: string; by: number }>(ledger, `${ledger.id}:adjust`, {
    label: 'Adjust',
    place: 'none',
    fields: {
      column: field.pick<string>('Column', Object.fromEntries(Object.keys(fields).map((name) => [name, name]))),
      by: field.integer('By', 1, -99, 99),
    },
    refuse: ({ table, row, column }) =>
      column in adjusted(table, row, column, 0) ? undefined : msg('That is no number.'),
    log: ({ table, seat, row, column, by }) =>
      msg('{row}. {changes}.', {
        row: ledger.name(table, row),
        changes: listChanges(controlsOf(fields, table, seat), adjusted(table, row, column, by)),
      }),
    perform: ({ table, row, column, by }) => setCells(table, ledger, row, adjusted(table, row, column, by)),
  });
}

function listDeeds(ledger: Ledger, fields: Fields, { add }: { add: string }): AnyDeed[] {
  const newRow = (table: Table, values: Values): Row => {
    const marks = ledger.rows(table).map(({ mark }) => mark);
    let mark = 1;
    while (marks.includes(mark)) mark++;
    return { ...blankRow(table, ledger, table.world.nextId, mark), ...values };
  };
  return [
    deed(`${ledger.id}:add`, {
      label: add,
      place: 'none',
      fields,
      refuse: ({ table }) => ledger.whyFull(table),
      log: ({ table, seat, values }) =>
        msg('{name} adds {row}.', { name: table.name(seat), row: ledger.name(table, newRow(table, values)) }),
      perform({ table, values }) {
        ledger.rows(table).push(newRow(table, values));
        table.world.nextId++;
      },
    }),
    rowDeed(ledger, `${ledger.id}:remove`, {
      label: 'Remove',
      place: 'none',
      log: ({ table, seat, row }) =>
        msg('{name} removes {row}.', { name: table.name(seat), row: ledger.name(table, row) }),
      perform: ({ table, row }) => void ledger.rows(table).splice(ledger.rows(table).indexOf(row), 1),
    }),
  ];
}

function controlOf(option: Option): Shown.Control {
  if (option.kind === 'flag' || option.kind === 'integer') return option;
  const choices = option.values.map((value) => ({ value, label: spell(value) }));
  return { kind: option.kind === 'one-of' ? 'pick' : 'picks', label: option.label, default: option.default, choices };
}

export function optionControls({ options }: RuleInfo): Shown.Controls {
  return Object.fromEntries(Object.entries(options).map(([name, option]) => [name, controlOf(option)]));
}

/** The tap that changes a rule's options, but for their new values. */
export const changeOptions = (rule: string): Tap => ({ type: `${rule}:options` });

/** The deed by which a rule's options are changed in the middle of an evening. */
export function optionsDeed(rule: RuleInfo): AnyDeed {
  const controls = optionControls(rule);
  return deed(changeOptions(rule.id).type, {
    label: 'Change the options',
    place: 'none',
    fields: Object.fromEntries(Object.entries(controls).map(([name, control]) => [name, () => control])),
    partial: true,
    log: ({ table, seat, values }) =>
      msg('{name} changes {title}. {changes}.', {
        name: table.name(seat),
        title: term(rule.title),
        changes: listChanges(controls, values),
      }),
    perform({ table: { world }, values }) {
      world.options[rule.id] = { ...world.options[rule.id], ...(values as OptionValues) };
    },
  });
}
