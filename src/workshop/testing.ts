// Rules made at random from the menus, for tests that must hold for whatever an author can build.
import { must, type Rng } from '../kernel/index.ts';
import { blank as blanks, narrowed, rangeOf, type Blank } from './language/blanks.ts';
import { checkRule } from './language/check.ts';
import type { Dialect } from './language/dialect.ts';
import { starter, starterFor, wordsFor, type Surroundings } from './language/menu.ts';
import { namesIn, OUTERMOST, picksOf, scopeIn, wordOf, type Scope } from './language/scope.ts';
import { termsIn, type DataRule, type Filling, type Term } from './language/terms.ts';
import type { Word } from './language/word.ts';

const declares = ({ blanks }: Word): boolean =>
  Object.values(blanks).some((each) => 'declares' in each && each.declares);

/** A rule that passes the checker. The words in `without` are left out, such as those that would end every game at once. */
export function randomRule(dialect: Dialect, rng: Rng, id: string, without: readonly string[] = []): DataRule {
  const fill = (blank: Blank, around: Surroundings, depth: number): Filling | undefined => {
    if (blank.type === 'text') return starterFor(blank, around);
    if (blank.type === 'pick') return rng.shuffle([...picksOf(blank, around.names).keys()])[0];
    if (blank.type === 'whole' || (blank.kind === 'number' && (depth > 3 || rng.int(2) === 0))) {
      const { min, max } = rangeOf(blank);
      const small = Math.min(max, Math.max(min, rng.int(5)));
      return rng.int(10) > 0 ? small : rng.pick([min, max]);
    }
    if (depth > 4) return starterFor(blank, around);
    const words = wordsFor(blank, around).filter((word) => !without.includes(word.id));
    for (const word of rng.shuffle(words).slice(0, 8)) {
      const term = termFor(word, around, depth);
      if (term) return term;
    }
    return starterFor(blank, around);
  };

  const termFor = (word: Word, around: Surroundings, depth: number): Term | undefined => {
    const term: Record<string, Filling> & Term = { word: word.id };
    for (const [name, blank] of Object.entries(word.blanks)) {
      if (blank.optional && rng.int(2) === 0) continue;
      const scope = blank.type === 'term' ? scopeIn(dialect, around.scope, term, blank) : around.scope;
      const count = blank.many ? 1 + rng.int(2) : 1;
      const items = Array.from(
        { length: count },
        () => fill(narrowed(blank, term), { ...around, scope }, depth + 1) ?? [],
      ).flat();
      if (items[0] !== undefined) term[name] = blank.many ? items : items[0];
      else if (!blank.optional) return undefined;
    }
    return term;
  };

  const words = [...dialect.words.values()].filter((word) => !without.includes(word.id));
  const clauses = words.filter(({ kind }) => kind === 'clause');
  const when = clauses.filter((word) => word.id === 'when');
  const rule = { id, title: id, options: [] as Term[], clauses: [] as Term[] };
  const plan = [words.filter(({ kind }) => kind === 'option'), clauses.filter(declares), clauses.filter(declares)];
  for (const choices of [...plan, clauses.filter((word) => !declares(word)), clauses, when, when]) {
    const word = rng.pick(choices);
    const list = word.kind === 'option' ? rule.options : rule.clauses;
    const term = termFor(word, { dialect, names: namesIn(dialect, rule), scope: OUTERMOST }, 0);
    if (term && list.push(term) && !checkRule(dialect, rule).rule) list.pop();
  }
  return checkRule(dialect, rule).rule as DataRule;
}

/**
 * A rule whose effects come at many moments, with no condition, and fall on whoever is nearest. The conditions of a
 * random rule seldom hold, so it takes this to find a game's steps relying on nothing changing between them.
 */
export function suddenRule(dialect: Dialect, rng: Rng, id: string, without: readonly string[] = []): DataRule {
  const pick = (kind: 'moment' | 'threat' | 'effect', scope: Scope): Term => {
    const around = { dialect, names: [], scope };
    const words = wordsFor(blanks.term(kind, ''), around).filter((word) => !without.includes(word.id));
    const terms = rng
      .shuffle(words)
      .slice(0, 12)
      .flatMap((word) => starter(word, around) ?? []);
    return must(terms.find((term) => termsIn(term).every(({ word }) => !without.includes(word))));
  };
  const clauses = Array.from({ length: 8 }, (_, index) => {
    const kind = index === 0 ? 'threat' : 'moment';
    const cause = pick(kind, OUTERMOST);
    const then = [pick('effect', { ...OUTERMOST, roles: wordOf(dialect, cause).gives ?? [] })];
    return { word: index === 0 ? 'instead' : 'when', [kind]: cause, then: [{ word: 'chance', least: 4, then }] };
  });
  return must(checkRule(dialect, { id, title: id, clauses }).rule, 'a rule');
}
