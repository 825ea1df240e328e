import type { RuleData } from '../../kernel/index.ts';

/** A word with its blanks filled in. */
export interface Term {
  readonly word: string;
  readonly [blank: string]: Filling | undefined;
}

/** What fills a blank. A word that has no blanks may be given by its id alone. */
export type Filling = Term | string | number | readonly Filling[];

/** A house rule as data. */
export interface DataRule extends RuleData {
  readonly format: 'overrule-rule';
  readonly version: number;
  readonly game: string;
  readonly title: string;
  readonly credit: string;
  /** The modes that it fits; all of them, if absent. */
  readonly modes?: readonly string[];
  /** The built-in rules that it turns on with it. */
  readonly needs?: readonly string[];
  readonly options?: readonly Term[];
  readonly clauses: readonly Term[];
}

export type Path = readonly (string | number)[];

export const isList = (filling: unknown): filling is readonly Filling[] => Array.isArray(filling);

/** What a blank holds, whether that is nothing, one thing or a list. */
export function itemsOf(filling: Filling | undefined): readonly Filling[] {
  return filling === undefined ? [] : isList(filling) ? filling : [filling];
}

/** The term in a blank that takes a word, and does not hold a plain number. */
export function termOf(filling: Filling): Term {
  return typeof filling === 'string' ? { word: filling } : (filling as Term);
}

/** A path as files and messages write it: `clauses[0].then[1].who`. */
export function pathName(path: Path): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');
}

/** The terms at any depth in a filling. A name or a pick may be taken for a word with no blanks. */
export function termsIn(filling: Filling | undefined): Term[] {
  return itemsOf(filling).flatMap((item) => {
    if (typeof item === 'number') return [];
    const term = termOf(item);
    return [term, ...Object.entries(term).flatMap(([name, inner]) => (name === 'word' ? [] : termsIn(inner)))];
  });
}
