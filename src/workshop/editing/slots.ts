// A slot is one place in a rule that holds, or could hold, one word, pick, number or text.
import { equal, must } from '../../kernel/index.ts';
import { narrowed, type Blank } from '../language/blanks.ts';
import { ruleBlanks } from '../language/check.ts';
import type { Dialect } from '../language/dialect.ts';
import type { Surroundings } from '../language/menu.ts';
import { namesIn, OUTERMOST, scopeIn, wordOf } from '../language/scope.ts';
import { itemsOf, termOf, type DataRule, type Filling, type Path, type Term } from '../language/terms.ts';
import type { Word } from '../language/word.ts';
import { colourBlank } from '../words/looks.ts';

export interface Slot extends Surroundings {
  /** In a list it ends with an index, which may be that of the next item to come. */
  readonly path: Path;
  readonly blank: Blank;
  readonly filling: Filling | undefined;
  /** How many items its blank holds in all. */
  readonly count: number;
}

type Holder = Surroundings & Pick<Slot, 'path'>;

/** The slot for one item of a blank of `term`, which is what `holder` holds. */
export function slotIn(holder: Holder, term: Term, name: string, index = 0): Slot {
  const { dialect, names, path } = holder;
  const blanks = path.length === 0 ? ruleBlanks(dialect) : wordOf(dialect, term).blanks;
  const blank = narrowed(must(blanks[name], 'a blank'), term);
  const items = itemsOf(term[name]);
  return {
    dialect,
    names,
    scope: blank.type === 'term' ? scopeIn(dialect, holder.scope, term, blank) : holder.scope,
    path: blank.many ? [...path, name, index] : [...path, name],
    blank,
    filling: items[index],
    count: items.length,
  };
}

export function slotAt(dialect: Dialect, rule: DataRule, path: Path): Slot {
  const top: Holder = { dialect, names: namesIn(dialect, rule), scope: OUTERMOST, path: [] };
  let slot: Slot | undefined;
  for (const [at, name] of path.entries()) {
    if (typeof name === 'number') continue;
    const next = path[at + 1];
    const term = slot ? termOf(must(slot.filling, 'a term')) : (rule as unknown as Term);
    slot = slotIn(slot ?? top, term, name, typeof next === 'number' ? next : 0);
  }
  return must(slot, 'a slot');
}

/** The word that a slot holds, if it holds one. */
export function wordIn({ dialect, blank, filling }: Slot): Word | undefined {
  return blank.type !== 'term' || filling === undefined || typeof filling === 'number'
    ? undefined
    : wordOf(dialect, filling);
}

/** The filled slots of one blank of a slot's term, or of them all. */
export function slotsIn(slot: Slot, only?: string): Slot[] {
  const names = only === undefined ? Object.keys(wordIn(slot)?.blanks ?? {}) : [only];
  return names.flatMap((name) => {
    const term = termOf(must(slot.filling, 'a term'));
    return itemsOf(term[name]).map((_item, index) => slotIn(slot, term, name, index));
  });
}

export function topSlots(dialect: Dialect, rule: DataRule, list: 'options' | 'clauses'): Slot[] {
  return (rule[list] ?? []).map((_term, index) => slotAt(dialect, rule, [list, index]));
}

/** Every filled slot of the options and the clauses, outermost first. */
export function allSlots(dialect: Dialect, rule: DataRule): Slot[] {
  const withInner = (slot: Slot): Slot[] => [slot, ...slotsIn(slot).flatMap(withInner)];
  return [...topSlots(dialect, rule, 'options'), ...topSlots(dialect, rule, 'clauses')].flatMap(withInner);
}

/** Those of some paths that lead to a filled slot. */
export function stillIn(dialect: Dialect, rule: DataRule, paths: readonly Path[]): Path[] {
  const slots = allSlots(dialect, rule);
  return paths.filter((path) => slots.some((slot) => equal(slot.path, path)));
}

/** The base number whose value a slot gives, if it gives one. */
export function baseNumberOf(rule: DataRule, { dialect, blank, path }: Slot): string | undefined {
  if (!('range' in blank)) return undefined;
  const { number } = termOf(must(slotAt(dialect, rule, ownerOf(path)).filling));
  return typeof number === 'string' && Object.hasOwn(dialect.numbers, number) ? number : undefined;
}

/** Whether a slot's picks are better seen than read. */
export function lookOf({ blank, dialect }: Slot): 'colour' | 'icon' | undefined {
  if (blank.type !== 'pick') return undefined;
  return blank.values === colourBlank.values ? 'colour' : blank.values === dialect.icons ? 'icon' : undefined;
}

/** The path of the term that a slot is in. */
const ownerOf = (path: Path): Path => path.slice(0, typeof path.at(-1) === 'number' ? -2 : -1);

export const isWithin = (path: Path, outer: Path): boolean => outer.every((key, at) => path[at] === key);

export const isRemovable = ({ blank, filling, count }: Slot): boolean =>
  filling !== undefined && (blank.optional === true || count > 1);

/** The rule with these items in place of the one at a path. Only a list takes more than one. */
export function withItems(rule: DataRule, path: Path, items: readonly Filling[]): DataRule {
  const put = (held: Filling | undefined, [key, ...rest]: Path): Filling | undefined => {
    if (key === undefined) return items[0];
    if (typeof key === 'string') {
      const term = termOf(must(held, 'a term'));
      return { ...term, [key]: put(term[key], rest) };
    }
    const list = itemsOf(held);
    return list.toSpliced(key, 1, ...(rest.length === 0 ? items : [must(put(list[key], rest))]));
  };
  return put(rule as unknown as Term, path) as unknown as DataRule;
}
