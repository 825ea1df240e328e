// What may go in a blank, and what goes there until an author says otherwise.
import type { Language } from '../../kernel/index.ts';
import { clamp, narrowed, rangeOf, type Blank, type Kind, type TermBlank } from './blanks.ts';
import type { Dialect } from './dialect.ts';
import { fits, isOfKind, picksOf, scopeIn, type Names, type Scope } from './scope.ts';
import type { Filling, Term } from './terms.ts';
import type { Word } from './word.ts';

/** A blank's surroundings. */
export interface Surroundings {
  readonly dialect: Dialect;
  readonly names: Names;
  readonly scope: Scope;
  /** The author's, for starting texts; English, if absent. */
  readonly language?: Language;
}

/** Deep enough for any word's own blanks, and for theirs. */
const DEPTH = 4;

const sorted = new WeakMap<Dialect, Partial<Record<Kind, readonly Word[]>>>();

function ofKind(dialect: Dialect, kind: Kind): readonly Word[] {
  const byKind = sorted.get(dialect) ?? {};
  sorted.set(dialect, byKind);
  return (byKind[kind] ??= [...dialect.words.values()].filter((word) => isOfKind(word, kind)));
}

/** The words that fit a blank, with the nearest roles first. */
export function wordsFor({ kind }: TermBlank, { dialect, scope }: Surroundings): Word[] {
  const words = ofKind(dialect, kind).filter((word) => fits(word, kind, scope));
  return words.sort((a, b) => scope.roles.lastIndexOf(b.id) - scope.roles.lastIndexOf(a.id));
}

/** The blanks that nothing was found for. Without this note, a search would try each again under every word. */
type DeadEnds = Set<string>;

/** A word with something plain in each blank that it needs; nothing, if one of them cannot be filled here. */
export function starter(
  word: Word,
  around: Surroundings,
  depth: number = DEPTH,
  dead: DeadEnds = new Set(),
): Term | undefined {
  const term: Record<string, Filling> & Term = { word: word.id };
  for (const [name, blank] of Object.entries(word.blanks)) {
    if (blank.optional) continue;
    const scope = blank.type === 'term' ? scopeIn(around.dialect, around.scope, term, blank) : around.scope;
    const item = starterFor(narrowed(blank, term), { ...around, scope }, depth - 1, dead);
    if (item === undefined) return undefined;
    term[name] = blank.many ? [item] : item;
  }
  return term;
}

/** One plain thing to put in a blank; nothing, if nothing fits. */
export function starterFor(
  blank: Blank,
  around: Surroundings,
  depth: number = DEPTH,
  dead: DeadEnds = new Set(),
): Filling | undefined {
  const { initial } = blank;
  if (blank.type === 'pick') return initial ?? [...picksOf(blank, around.names).keys()][0];
  if (blank.type === 'text') {
    const text = (around.language?.caption(initial as string) ?? (initial as string)).slice(0, blank.max);
    return blank.declares ? unusedName(text, around.names) : text;
  }
  if (blank.type === 'whole' || blank.kind === 'number') {
    const { min, max } = rangeOf(blank);
    return initial ?? clamp(1, min, max);
  }
  const key = [blank.kind, depth, around.scope.sight, ...new Set(around.scope.roles)].join();
  if (depth < 0 || dead.has(key)) return undefined;
  const words = wordsFor(blank, around);
  for (const word of [...words.filter(({ id }) => id === initial), ...words]) {
    const term = starter(word, around, depth, dead);
    if (term) return term;
  }
  dead.add(key);
  return undefined;
}

function unusedName(stem: string, names: Names): string {
  const isTaken = (name: string): boolean => names.some((each) => each.name.toLowerCase() === name.toLowerCase());
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = `${stem} ${count}`;
  return name;
}
