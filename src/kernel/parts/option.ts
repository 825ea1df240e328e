import { findName, InputError } from '../files/input-error.ts';
import { quote } from '../files/text.ts';
import { listed, msg, term, type Text } from '../text/message.ts';

export type OptionValue = boolean | number | string | readonly string[];

/** A setting of a house rule, as plain data that a screen can draw a control for. */
export type Option<V extends OptionValue = OptionValue> = {
  readonly label: string;
  readonly default: V;
  /** Its value in a save that lacks it, and with the classic tuning. Without this, that is the default. */
  readonly classic?: V;
} & (
  | { readonly kind: 'flag' }
  | { readonly kind: 'integer'; readonly min: number; readonly max: number }
  | { readonly kind: 'one-of' | 'some-of'; readonly values: readonly string[] }
);

export type OptionValues = Readonly<Record<string, OptionValue>>;
export type OptionsFor<Values> = {
  readonly [Name in keyof Values]: Option & { readonly default: Values[Name] };
};

interface OptionMakers {
  flag(label: string, fallback: boolean): Option<boolean>;
  integer(label: string, fallback: number, min: number, max: number): Option<number>;
  /** The first value is the default. */
  oneOf<const V extends string>(label: string, values: readonly [V, ...V[]]): Option<V>;
  someOf<const V extends string>(
    label: string,
    values: readonly V[],
    fallback: readonly NoInfer<V>[],
  ): Option<readonly V[]>;
  /** An option whose default is not how the rule first played. */
  was<V extends OptionValue>(classic: NoInfer<V>, spec: Option<V>): Option<V>;
}

/** Makes a rule's options: `flag`, `integer`, `oneOf` and `someOf`. `was` keeps a default that has changed. */
export const option: OptionMakers = {
  flag: (label, fallback) => ({ kind: 'flag', label, default: fallback }),
  integer: (label, fallback, min, max) => ({ kind: 'integer', label, default: fallback, min, max }),
  oneOf: (label, values) => ({ kind: 'one-of', label, default: values[0], values }),
  someOf: (label, values, fallback) => ({ kind: 'some-of', label, default: fallback, values }),
  was: (classic, spec) => ({ ...spec, classic }),
};

const FLAGS = new Map(Object.entries({ true: true, on: true, yes: true, false: false, off: false, no: false }));

/** Checks a value for an option. It may also be given as it would be typed: "12", "TRUE", "hit,double". */
export function readOption(spec: Option, value: unknown): OptionValue {
  const text = (Array.isArray(value) ? value.map(asText).join(',') : asText(value)).trim();
  switch (spec.kind) {
    case 'flag': {
      const flag = FLAGS.get(text.toLowerCase());
      if (flag === undefined)
        throw new InputError(msg('It must be true or false, not {found}.', { found: quote(text) }));
      return flag;
    }
    case 'integer': {
      const number = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
      if (number >= spec.min && number <= spec.max) return number;
      throw new InputError(
        msg('It must be a whole number from {min} to {max}, not {found}.', {
          min: spec.min,
          max: spec.max,
          found: quote(text),
        }),
      );
    }
    case 'one-of':
      return findName('value', text, spec.values);
    case 'some-of': {
      const names = text.split(',').filter((name) => name.trim() !== '');
      const chosen = names.map((name) => findName('value', name, spec.values));
      return spec.values.filter((name) => chosen.includes(name));
    }
  }
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** An option's value, for a player to read. */
export function valueInWords(value: OptionValue): Text {
  if (typeof value === 'boolean') return value ? msg('yes') : msg('no');
  if (typeof value === 'object') return value.length > 0 ? listed(value.map(valueInWords), 'commas') : msg('none');
  return term(inWords(value));
}

/** An option's value in English. */
export function inWords(value: OptionValue): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'object') return value.map(inWords).join(', ') || 'none';
  return typeof value === 'number' ? String(value) : value.replace(/(?<=\p{L})-(?=\p{L})/gu, ' ');
}
