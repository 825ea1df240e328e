import { must, type Text } from '../../kernel/index.ts';
import { SIGHTS, type Kind, type PickBlank, type Sight, type TermBlank } from './blanks.ts';
import type { Dialect } from './dialect.ts';
import { itemsOf, termOf, termsIn, type DataRule, type Filling, type Term } from './terms.ts';
import type { Word } from './word.ts';

/** What the words in one blank may speak of, and look at. */
export interface Scope {
  /** The nearest is last. */
  readonly roles: readonly string[];
  readonly sight: Sight;
}

export const OUTERMOST: Scope = { roles: [], sight: 'play' };

export function wordOf({ words }: Dialect, filling: Filling): Word {
  return must(words.get(termOf(filling).word), 'a word');
}

/** The scope inside a blank of a term, whose earlier blanks have been filled. */
export function scopeIn(dialect: Dialect, outer: Scope, term: Term, blank: TermBlank): Scope {
  const earlier = blank.after === undefined ? undefined : term[blank.after];
  const giver = earlier === undefined ? undefined : wordOf(dialect, earlier);
  return {
    roles: [...outer.roles, ...(giver?.gives ?? []), ...(blank.binds ?? [])],
    sight: blank.sight ?? giver?.allows ?? outer.sight,
  };
}

export const isOfKind = (word: Pick<Word, 'kind'>, kind: Kind): boolean =>
  word.kind === kind || `${word.kind}s` === kind;

export const missingRole = ({ needs = [] }: Word, { roles }: Scope): string | undefined =>
  needs.find((role) => !roles.includes(role));

export const seesTooMuch = ({ sight = 'play' }: Word, scope: Scope): boolean =>
  SIGHTS.indexOf(sight) > SIGHTS.indexOf(scope.sight);

export function fits(word: Word, kind: Kind, scope: Scope): boolean {
  return isOfKind(word, kind) && missingRole(word, scope) === undefined && !seesTooMuch(word, scope);
}

/** An option, a counter, a mark or a card that a rule brings into being. */
export interface Declared {
  readonly name: string;
  readonly sort: string;
  /** Its place among all that the rule declares. The rule's state goes by this, so no name is ever a key. */
  readonly index: number;
  readonly term: Term;
}

export type Names = readonly Declared[];

export function namesIn(dialect: Dialect, { options = [], clauses }: Pick<DataRule, 'options' | 'clauses'>): Names {
  const names = [...options, ...clauses].flatMap((term) =>
    Object.entries(dialect.words.get(term.word)?.blanks ?? {}).flatMap(([key, blank]) => {
      const name = term[key];
      return blank.type === 'text' && blank.declares && typeof name === 'string'
        ? [{ name, sort: blank.declares, term }]
        : [];
    }),
  );
  return names.map((each, index) => ({ ...each, index }));
}

/** Its title, and all that is written in its blanks. */
export function textsOf({ words }: Dialect, { title, options = [], clauses }: DataRule): string[] {
  const written = termsIn([...options, ...clauses]).flatMap((term) =>
    Object.entries(words.get(term.word)?.blanks ?? {}).flatMap(([name, { type }]) =>
      type === 'text' ? (itemsOf(term[name]) as string[]) : [],
    ),
  );
  return [title, ...written];
}

export function declaredAs(names: Names, name: Filling | undefined): Declared {
  return must(
    names.find((each) => each.name === name),
    'a name that the rule declares',
  );
}

/** What a blank offers, each with its words. */
export function picksOf({ values, declared = [] }: PickBlank, names: Names): Map<string, Text> {
  const own = names.filter(({ sort }) => declared.includes(sort)).map(({ name }) => [name, name] as const);
  return new Map<string, Text>([...own, ...Object.entries(values)]);
}
