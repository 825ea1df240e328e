import { listed, msg, quote, term, type Rng, type Seat, type Text } from '../../kernel/index.ts';
import { playing } from './players.ts';
import type { Table } from './types.ts';

export type Key = string | number;
export type Value = boolean | Key | readonly Key[];
export type Values = Readonly<Record<string, Value>>;
export type Choices = readonly { readonly value: Key; readonly label: Text }[];

/** How one value is entered, as plain data for a screen to draw. */
export type Control<V = Value> = {
  readonly label: string;
  readonly default: V;
  /** Whether it is asked only on a device that several players share. */
  readonly whenShared?: boolean;
} & (
  | { readonly kind: 'flag' | 'text' | 'faces' }
  | { readonly kind: 'integer'; readonly min: number; readonly max: number }
  | { readonly kind: 'pick' | 'picks'; readonly choices: Choices }
);
export type Controls = Readonly<Record<string, Control>>;

/** A control as it stands now, for the seat that is about to use it. */
export type Field<V = Value> = (table: Table, seat: Seat) => Control<V>;
export type Fields<V = Values> = { readonly [Name in keyof V]: Field<V[Name]> };

export const NOBODY: Seat = -1;
export const TEXT_LENGTH = 40;

const players = (table: Table, seats = table.seats): Choices =>
  seats.map((value) => ({ value, label: table.name(value) }));

/** One of those who are playing, or of `others`; by default the player who is tapping. */
export const playerOr =
  (label: string, others: Choices): Field<Seat> =>
  (table, seat) => {
    const seats = playing(table);
    const choices = [...players(table, seats), ...others];
    return { kind: 'pick', label, default: seats.includes(seat) ? seat : (seats[0] ?? seat), choices };
  };

interface FieldMakers {
  flag(label: string, fallback?: boolean): Field<boolean>;
  integer(label: string, fallback: number, min: number, max: number): Field<number>;
  text(label: string): Field<string>;
  /** The first is the default. Make it outside a deed's own literal, where TypeScript would infer it too late. */
  pick<V extends string>(label: string, labels: Readonly<Record<V, string>>): Field<V>;
  /** A player; by default the one who is tapping. */
  player(label: string): Field<Seat>;
  /** The player who is tapping. A shared device cannot know who that is, and asks. */
  tapper(label: string): Field<Seat>;
  /** A player, or by default `NOBODY`. */
  holder(label: string, nobody?: string): Field<Seat>;
  players(label: string): Field<readonly Seat[]>;
  faces(label: string): Field<readonly Key[]>;
}

export const field: FieldMakers = {
  flag: (label, fallback) => () => ({ kind: 'flag', label, default: fallback ?? false }),
  integer: (label, fallback, min, max) => () => ({ kind: 'integer', label, default: fallback, min, max }),
  text: (label) => () => ({ kind: 'text', label, default: '' }),
  pick: <V extends string>(label: string, labels: Readonly<Record<V, string>>) => {
    const choices = (Object.keys(labels) as V[]).map((value) => ({ value, label: labels[value] }));
    return () => ({ kind: 'pick', label, default: Object.keys(labels)[0] as V, choices });
  },
  player: (label) => playerOr(label, []),
  tapper: (label) => (table, seat) => ({ ...field.player(label)(table, seat), whenShared: true }),
  holder: (label, nobody) => (table) => ({
    kind: 'pick',
    label,
    default: NOBODY,
    choices: [{ value: NOBODY, label: nobody ?? 'Nobody' }, ...players(table)],
  }),
  players: (label) => (table) => ({ kind: 'picks', label, default: [], choices: players(table) }),
  faces: (label) => () => ({ kind: 'faces', label, default: [] }),
};

export function controlsOf(fields: Fields, table: Table, seat: Seat): Controls {
  return Object.fromEntries(Object.entries(fields).map(([name, each]) => [name, each(table, seat)]));
}

export function defaultsOf(controls: Controls): Values {
  return Object.fromEntries(Object.entries(controls).map(([name, control]) => [name, control.default]));
}

/** The values that were given, tidied, or what is wrong with the first that is at fault. */
export function readValues(controls: Controls, given: Partial<Values>): { values: Values } | { refusal: Text } {
  const values: Record<string, Value> = {};
  for (const [name, value] of Object.entries(given)) {
    const control = Object.hasOwn(controls, name) ? controls[name] : undefined;
    if (!control) return { refusal: msg('There is no value called {name} here.', { name: quote(name) }) };
    if (value === undefined) continue;
    const read = readValue(control, value);
    if (read === undefined) return { refusal: wanted(control) };
    values[name] = read;
  }
  return { values };
}

function wanted(control: Control): Text {
  const label = term(control.label);
  if (control.kind === 'integer') {
    return msg('{label}: it must be a whole number from {min} to {max}.', {
      label,
      min: control.min,
      max: control.max,
    });
  }
  return control.kind === 'text'
    ? msg('{label}: it must be text of at most {most, plural, one {# character} other {# characters}}.', {
        label,
        most: TEXT_LENGTH,
      })
    : msg('{label}: it must be one of those on offer.', { label });
}

function readValue(control: Control, value: Value): Value | undefined {
  switch (control.kind) {
    case 'flag':
      return typeof value === 'boolean' ? value : undefined;
    case 'faces':
      return typeof value === 'object' ? value : undefined;
    case 'text':
      return typeof value === 'string' && value.length <= TEXT_LENGTH
        ? value.replace(/\p{Cc}/gu, ' ').trim()
        : undefined;
    case 'integer':
      return typeof value === 'number' && Number.isInteger(value) && value >= control.min && value <= control.max
        ? value
        : undefined;
    case 'pick':
      return control.choices.find((choice) => choice.value === value)?.value;
    case 'picks': {
      const offered = control.choices.map((choice) => choice.value);
      if (typeof value !== 'object' || value.some((each) => !offered.includes(each))) return undefined;
      return offered.filter((each) => value.includes(each));
    }
  }
}

export function showValue(control: Control, value: Value): Text {
  if (typeof value === 'boolean') return value ? msg('yes') : msg('no');
  if (!('choices' in control)) return String(value) || msg('none');
  const picked = control.choices.filter((choice) => [value].flat().includes(choice.value));
  const labels = picked.map(({ label }) => (typeof label === 'string' ? term(label) : label));
  return labels.length > 0 ? listed(labels, 'commas') : msg('none');
}

export function randomValue(control: Control, rng: Rng): Value {
  switch (control.kind) {
    case 'flag':
      return rng.int(2) === 0;
    case 'faces':
      return [];
    case 'text':
      return String(rng.int(3));
    case 'integer':
      return control.min + rng.int(control.max - control.min + 1);
    case 'pick':
      return control.choices.length > 0 ? rng.pick(control.choices).value : control.default;
    case 'picks':
      return control.choices.filter(() => rng.int(2) === 0).map(({ value }) => value);
  }
}
