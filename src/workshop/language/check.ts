import {
  didYouMean,
  english,
  givenTwice,
  isFields,
  lostLetters,
  msg,
  printable,
  quote,
  type StoredFormat,
  type Text,
} from '../../kernel/index.ts';
import {
  blank as blanks,
  mostIn,
  narrowed,
  rangeOf,
  type Blank,
  type Range,
  type TermBlank,
  type TextBlank,
} from './blanks.ts';
import { costOf } from './cost.ts';
import type { Dialect } from './dialect.ts';
import { RULE_LIMITS } from './limits.ts';
import * as scopes from './scope.ts';
import { outlineOf } from './sentence.ts';
import { isList, pathName, type DataRule, type Filling, type Path, type Term } from './terms.ts';
import type { Word } from './word.ts';

export interface Problem {
  /** Such as `clauses[0].then[1].who`. */
  readonly path: string;
  /** In English. */
  readonly message: string;
  readonly text: Text;
}

export const problemAt = (path: string, text: Text): Problem => ({ path, message: english(text), text });

export interface Checked {
  /** The rule as it is kept, in the letter case of the language. It is absent if there is any problem. */
  readonly rule?: DataRule;
  readonly problems: readonly Problem[];
}

export const RULE_FORMAT: StoredFormat & Pick<DataRule, 'format' | 'version'> = {
  format: 'overrule-rule',
  name: msg('a house rule'),
  version: 1,
};

export const RULE_ID = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const MOST_PROBLEMS = 20;

export const isUsableId = (id: string): boolean =>
  RULE_ID.test(id) && !(id in {}) && !['all', 'none', 'base'].includes(id);

/** The fields of a rule, in the order that they are checked. */
export function ruleBlanks({ modes }: Dialect): Readonly<Record<string, Blank>> {
  const some = (blank: Blank): Blank => blanks.optional(blanks.many(blank));
  return {
    id: blanks.text(msg('id'), RULE_LIMITS.id, 'my-rule'),
    title: blanks.text(msg('title'), RULE_LIMITS.title, 'My rule'),
    credit: blanks.optional(blanks.text(msg('credit'), RULE_LIMITS.title, '')),
    modes: some(blanks.pick(msg('mode'), Object.fromEntries(modes.map((mode) => [mode, mode])))),
    needs: some(blanks.text(msg('rule'), RULE_LIMITS.id, '')),
    options: some(blanks.term('option', msg('option'))),
    clauses: some(blanks.term('clause', msg('clause'))),
  };
}

/** Checks a rule's fields, from anywhere. Its format, version and game are the caller's to check. */
export function checkRule(dialect: Dialect, data: Readonly<Record<string, unknown>>): Checked {
  return new Checker(dialect).rule(data);
}

type Fields = Readonly<Record<string, unknown>>;
const bare = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, '');
const fieldOf = (fields: Fields, name: string): unknown =>
  Object.entries(fields).find(([key]) => bare(key) === bare(name))?.[1];
const shown = (value: unknown): Text =>
  isList(value)
    ? msg('a list')
    : isFields(value)
      ? msg('an object')
      : typeof value === 'string'
        ? quote(value)
        : String(value);

interface Spot {
  readonly path: Path;
  readonly scope: scopes.Scope;
  readonly depth: number;
}

class Checker {
  readonly #problems: Problem[] = [];
  #names: scopes.Names = [];
  #terms = 0;

  constructor(private readonly dialect: Dialect) {}

  rule(data: Fields): Checked {
    const own = Object.entries(data).filter(([key]) => !['format', 'version', 'game', '$schema'].includes(bare(key)));
    this.#names = this.#declared(data);
    const top = { path: [], scope: scopes.OUTERMOST, depth: 0 };
    const fields = this.#fields(ruleBlanks(this.dialect), Object.fromEntries(own), top);
    const { id, title, credit = '', clauses = [], ...rest } = fields as Partial<DataRule>;
    if (id !== undefined && !isUsableId(id)) {
      this.#refuse(
        ['id'],
        msg('{id} cannot be an id. Use lower-case words joined by hyphens, as in "my-rule".', { id: quote(id) }),
      );
    }
    if (this.#problems.length > 0) return { problems: this.#problems };
    const { format, version } = RULE_FORMAT;
    const rule = { format, version, game: this.dialect.kit.id, id, title, credit, ...rest, clauses };
    return { rule: rule as DataRule, problems: [] };
  }

  /** A name may be used before it is declared, so the names are gathered first, from what is not yet checked. */
  #declared(data: Fields): scopes.Names {
    const lists = ['options', 'clauses'].map((key) => fieldOf(data, key)).map((list) => [list].flat());
    const clauses = lists
      .flatMap((list) => list.slice(0, RULE_LIMITS.items).filter(isFields))
      .flatMap((given) => {
        const word = this.#find(fieldOf(given, 'word'));
        const texts = Object.keys(word?.blanks ?? {}).map((key) => [key, tidy(fieldOf(given, key))] as const);
        return word ? [{ ...Object.fromEntries(texts), word: word.id }] : [];
      });
    return scopes.namesIn(this.dialect, { clauses });
  }

  #find(id: unknown): Word | undefined {
    if (typeof id !== 'string') return undefined;
    const { words } = this.dialect;
    const wanted = bare(id);
    return words.get(id) ?? [...words.values()].find((word) => word.id.replaceAll('-', '') === wanted);
  }

  #refuse(path: Path, text: Text): undefined {
    if (this.#problems.length < MOST_PROBLEMS) this.#problems.push(problemAt(pathName(path), text));
    return undefined;
  }

  #fields(wanted: Word['blanks'], given: Fields, spot: Spot, word?: string): Term {
    const names = Object.keys(wanted);
    const seen = new Set<string>();
    for (const key of Object.keys(given).slice(0, names.length + MOST_PROBLEMS)) {
      const isKnown = names.some((name) => bare(name) === bare(key)) || (word !== undefined && bare(key) === 'word');
      if (!isKnown)
        this.#refuse(
          spot.path,
          msg('There is no blank {name} here. {hint}', { name: quote(key), hint: didYouMean(key, names) }),
        );
      else if (seen.has(bare(key))) this.#refuse(spot.path, givenTwice(key));
      seen.add(bare(key));
    }
    const term: Record<string, Filling> = word === undefined ? {} : { word };
    for (const [name, blank] of Object.entries(wanted)) {
      // What follows a moment that is itself wrong would only repeat that.
      if (blank.type === 'term' && blank.after && !term[blank.after] && !wanted[blank.after]?.optional) continue;
      const scope = blank.type === 'term' ? scopes.scopeIn(this.dialect, spot.scope, term as Term, blank) : spot.scope;
      const filling = this.#blank(narrowed(blank, term as Term), fieldOf(given, name), {
        ...spot,
        path: [...spot.path, name],
        scope,
      });
      if (filling !== undefined) term[name] = filling;
    }
    return term as Term;
  }

  #blank(blank: Blank, given: unknown, spot: Spot): Filling | undefined {
    if (given === undefined || given === null || tidy(given) === '' || (isList(given) && given.length === 0)) {
      return blank.optional ? undefined : this.#refuse(spot.path, msg('The {what} is missing.', { what: blank.label }));
    }
    if (!blank.many) return this.#item(blank, given, spot);
    const items = isList(given) ? given : [given];
    if (items.length > mostIn(blank)) {
      return this.#refuse(
        spot.path,
        msg('This list has {count, plural, one {# item} other {# items}}, and the limit is {most}.', {
          count: items.length,
          most: mostIn(blank),
        }),
      );
    }
    return items.flatMap((item, index) => this.#item(blank, item, { ...spot, path: [...spot.path, index] }) ?? []);
  }

  #item(blank: Blank, given: unknown, spot: Spot): Filling | undefined {
    if (blank.type === 'text') return this.#text(blank, given, spot.path);
    if (blank.type === 'whole') return this.#whole(blank, given, spot.path);
    if (blank.type === 'term') {
      const isPlain = blank.kind === 'number' && !isFields(given) && !/^\s*[a-z]/i.test(tidy(given) ?? '');
      return isPlain ? this.#whole(rangeOf(blank), given, spot.path) : this.#term(blank, given, spot);
    }
    const picks = [...scopes.picksOf(blank, this.#names).keys()];
    const typed = tidy(given) ?? english(shown(given));
    const pick = picks.includes(typed) ? typed : picks.find((each) => bare(each) === bare(typed));
    const what = blank.label;
    return (
      pick ??
      this.#refuse(
        spot.path,
        msg('There is no {what} {given}. {hint}', { what, given: shown(given), hint: didYouMean(typed, picks) }),
      )
    );
  }

  #whole({ min, max }: Range, given: unknown, path: Path): number | undefined {
    const number = /^[+-]?\d+$/.test(tidy(given) ?? '') ? Number(given) : given;
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    if (typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max) return number + 0;
    return this.#refuse(
      path,
      msg('This must be a whole number from {min} to {max}, not {given}.', { min, max, given: shown(given) }),
    );
  }

  #text({ label: what, max, declares, isProse }: TextBlank, given: unknown, path: Path): string | undefined {
    const text = isProse && typeof given === 'string' ? tidyProse(given) : tidy(given);
    if (!text) return this.#refuse(path, msg('The {what} must be text, not {given}.', { what, given: shown(given) }));
    if (text.length > max)
      return this.#refuse(
        path,
        msg('The {what} has {count, plural, one {# letter} other {# letters}}, and the limit is {max}.', {
          what,
          count: text.length,
          max,
        }),
      );
    const [lost] = lostLetters(text);
    if (lost) return this.#refuse(path, lost);
    const isTaken = declares && this.#names.filter(({ name }) => bare(name) === bare(text)).length > 1;
    return isTaken
      ? this.#refuse(path, msg('Two things are called {name}. Give each its own name.', { name: quote(text) }))
      : text;
  }

  #term(blank: TermBlank, given: unknown, spot: Spot): Filling | undefined {
    const { path, depth } = spot;
    if (++this.#terms > RULE_LIMITS.terms) {
      const isFirst = this.#terms === RULE_LIMITS.terms + 1;
      return isFirst
        ? this.#refuse(
            path,
            msg('A rule may have {most, plural, one {# word} other {# words}}. Split it in two.', {
              most: RULE_LIMITS.terms,
            }),
          )
        : undefined;
    }
    if (depth >= RULE_LIMITS.nesting) {
      return this.#refuse(
        path,
        msg('Words may lie {most} deep inside one another, and no deeper.', { most: RULE_LIMITS.nesting }),
      );
    }
    const fields = isFields(given) ? given : { word: given };
    const word = this.#word(blank, fieldOf(fields, 'word'), spot);
    if (!word) return undefined;
    const before = this.#problems.length;
    const term = this.#fields(word.blanks, fields, { ...spot, depth: depth + 1 }, word.id);
    if (this.#problems.length === before && before < MOST_PROBLEMS && this.#terms <= RULE_LIMITS.terms) {
      const why = word.refuse?.(term) ?? (costOf(this.dialect, term) > RULE_LIMITS.reckoning ? TOO_SLOW : undefined);
      if (why !== undefined) this.#refuse(path, why);
    }
    return depth > 0 && Object.keys(word.blanks).length === 0 ? word.id : term;
  }

  #word({ kind, label }: TermBlank, id: unknown, { path, scope }: Spot): Word | undefined {
    const word = this.#find(id);
    if (!word) {
      if (id !== undefined && typeof id !== 'string')
        return this.#refuse(path, msg('A word belongs here, not {given}.', { given: shown(id) }));
      // Finding the nearest word is slow, and no more problems would be told.
      if (this.#problems.length >= MOST_PROBLEMS) return undefined;
      const known = [...this.dialect.words.values()].filter((each) => scopes.fits(each, kind, scope));
      const hint = didYouMean(
        tidy(id) ?? '',
        known.map((each) => each.id),
      );
      return this.#refuse(
        path,
        id === undefined
          ? msg('Its "word" is missing.')
          : msg('There is no word {given}. {hint}', { given: shown(id), hint }),
      );
    }
    if (!scopes.isOfKind(word, kind)) {
      return this.#refuse(
        path,
        msg('“{word}” cannot be the {what}: its kind is {kind}, not {wanted}.', {
          word: outlineOf(word),
          what: label,
          kind: word.kind,
          wanted: kind,
        }),
      );
    }
    if (scopes.seesTooMuch(word, scope)) {
      return this.#refuse(path, (word.sight === 'secrets' ? aSecret : tooEarly)(outlineOf(word)));
    }
    const role = scopes.missingRole(word, scope);
    if (role === undefined) return word;
    if (!this.dialect.words.has(role))
      return this.#refuse(path, msg('“{word}” has no meaning at this moment.', { word: outlineOf(word) }));
    return this.#refuse(
      path,
      msg('Nothing here says who or what “{word}” is.', { word: outlineOf(scopes.wordOf(this.dialect, role)) }),
    );
  }
}

const TOO_SLOW = msg('This could take too long on a large board. Avoid going through every place once for each place.');
const aSecret = (word: Text): Text =>
  msg('“{word}” is a secret, and what the rule did here would give it away. Only an action’s condition may ask it.', {
    word,
  });
const tooEarly = (word: Text): Text => msg('“{word}” is not known yet: this is settled before play begins.', { word });

/** Text on one line, with nothing in it that would do more than show. */
function tidy(given: unknown): string | undefined {
  return typeof given === 'string' ? printable(given.normalize()).replace(/\s+/g, ' ').trim() : undefined;
}

/** The same for each line, with at most one empty line between two others. */
export function tidyProse(given: string): string {
  const lines = given.split(/\r\n?|\n/).map(tidy);
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
