// The numbers of a base game that a set-up or a house rule may change. They are written into the content.
import { must } from '../data/must.ts';
import { findName, within } from '../files/input-error.ts';
import { option, readOption } from '../parts/option.ts';
import { sourceLanguage } from '../text/language.ts';
import { msg, type Text } from '../text/message.ts';

export interface BaseNumber<Content = object> {
  /** It says what it is the number of, with no group beside it: "Damage dice of the rivet gun". */
  readonly title: Text;
  readonly group: Text;
  readonly min: number;
  readonly max: number;
  get(content: Content): number;
  /** The content with this value, and with any card's text that quotes it brought up to date. */
  set(content: Content, value: number): Content;
}

export type BaseNumbers<Content = object> = Readonly<Record<string, BaseNumber<Content>>>;
export type NumberValues = Readonly<Record<string, number>>;

type Path = readonly (string | number)[];
type Fields = Readonly<Record<string | number, unknown>>;

/** Reads and replaces the number at a path in the content. `reword` then rewrites whatever quotes it. */
export function numberAt<Content>(
  path: Path,
  reword: (content: Content) => Content = (content) => content,
): Pick<BaseNumber<Content>, 'get' | 'set'> {
  return {
    get: (content) => path.reduce<unknown>((part, key) => (part as Fields | undefined)?.[key], content) as number,
    set: (content, value) => reword(replacedAt(content, path, value)),
  };
}

/** A copy of some data with another value at a path. */
export function replacedAt<V>(data: V, [key, ...rest]: Path, value: unknown): V {
  if (key === undefined) return value as V;
  const inner = replacedAt((data as Fields)[key], rest, value);
  return (Array.isArray(data) ? data.with(key as number, inner) : { ...data, [key]: inner }) as V;
}

/** Checks values for base numbers, which may be given as they would be typed. */
export function readNumbers<Content>(
  numbers: BaseNumbers<Content> = {},
  given: Readonly<Record<string, unknown>> = {},
): NumberValues {
  const values = Object.entries(given).map(([typed, value]) => {
    const name = findName(msg('base number'), typed, Object.keys(numbers));
    const { min, max } = must(numbers[name]);
    return [name, within(`base.${name}`, () => readOption(option.integer(name, min, min, max), value) as number)];
  });
  return Object.fromEntries(values) as NumberValues;
}

export function withNumbers<Content>(
  numbers: BaseNumbers<Content> = {},
  content: Content,
  values: NumberValues,
): Content {
  return Object.entries(values).reduce(
    (changed, [name, value]) => numbers[name]?.set(changed, value) ?? changed,
    content,
  );
}

/** Each value after its number's title: "Cards in a hand: 6". */
export function describeNumbers(
  numbers: BaseNumbers = {},
  values: NumberValues = {},
  language = sourceLanguage,
): string[] {
  return Object.entries(values).map(([name, value]) =>
    language.word(msg('{label}: {value}', { label: numbers[name]?.title ?? name, value })),
  );
}
