import { didYouMean, english, isFields, lostLetters, msg, printable, quote, type Text } from '../../kernel/index.ts';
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
  readonly message: string;
}

export interface Checked {
  /** The rule as it is kept, in the letter case of the language. It is absent if there is any problem. */
  readonly rule?: DataRule;
  readonly problems: readonly Problem[];
}

export const RULE_FORMAT = { format: 'overrule-rule', name: 'a house rule', version: 1 } as const;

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
const shown = (value: unknown): string =>
  isList(value) ? 'a list' : isFields(value) ? 'an object' : typeof value === 'string' ? quote(value) : String(value);

/** A word as the builder's menus show it. */
const inMenu = (word: Word): string => `“${english(outlineOf(word))}”`;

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
      this.#refuse(['id'], `${quote(id)} cannot be an id. Use lower-case words joined by hyphens, as in "my-rule".`);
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

  #refuse(path: Path, message: Text): undefined {
    if (this.#problems.length < MOST_PROBLEMS) this.#problems.push({ path: pathName(path), message: english(message) });
    return undefined;
  }

  #fields(wanted: Word['blanks'], given: Fields, spot: Spot, word?: string): Term {
    const names = Object.keys(wanted);
    const seen = new Set<string>();
    for (const key of Object.keys(given).slice(0, names.length + MOST_PROBLEMS)) {
      const isKnown = names.some((name) => bare(name) === bare(key)) || (word !== undefined && bare(key) === 'word');
      if (!isKnown) this.#refuse(spot.path, `There is no blank ${quote(key)} here. ${english(didYouMean(key, names))}`);
      else if (seen.has(bare(key))) this.#refuse(spot.path, `${quote(key)} is given twice. Keep one of them.`);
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
      return blank.optional ? undefined : this.#refuse(spot.path, `The ${english(blank.label)} is missing.`);
    }
    if (!blank.many) return this.#item(blank, given, spot);
    const items = isList(given) ? given : [given];
    if (items.length > mostIn(blank)) {
      return this.#refuse(spot.path, `This list has ${items.length} items, and the limit is ${mostIn(blank)}.`);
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
    const typed = tidy(given) ?? shown(given);
    const pick = picks.includes(typed) ? typed : picks.find((each) => bare(each) === bare(typed));
    const what = english(blank.label);
    return pick ?? this.#refuse(spot.path, `There is no ${what} ${shown(given)}. ${english(didYouMean(typed, picks))}`);
  }

  #whole({ min, max }: Range, given: unknown, path: Path): number | undefined {
    const number = /^[+-]?\d+$/.test(tidy(given) ?? '') ? Number(given) : given;
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    if (typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max) return number + 0;
    return this.#refuse(path, `This must be a whole number from ${min} to ${max}, not ${shown(given)}.`);
  }

  #text({ label, max, declares, isProse }: TextBlank, given: unknown, path: Path): string | undefined {
    const text = isProse && typeof given === 'string' ? tidyProse(given) : tidy(given);
    const what = english(label);
    if (!text) return this.#refuse(path, `The ${what} must be text, not ${shown(given)}.`);
    if (text.length > max)
      return this.#refuse(path, `The ${what} has ${text.length} letters, and the limit is ${max}.`);
    const [lost] = lostLetters(text);
    if (lost) return this.#refuse(path, lost);
    const isTaken = declares && this.#names.filter(({ name }) => bare(name) === bare(text)).length > 1;
    return isTaken ? this.#refuse(path, `Two things are called ${quote(text)}. Give each its own name.`) : text;
  }

  #term(blank: TermBlank, given: unknown, spot: Spot): Filling | undefined {
    const { path, depth } = spot;
    if (++this.#terms > RULE_LIMITS.terms) {
      const isFirst = this.#terms === RULE_LIMITS.terms + 1;
      return isFirst ? this.#refuse(path, `A rule may have ${RULE_LIMITS.terms} words. Split it in two.`) : undefined;
    }
    if (depth >= RULE_LIMITS.nesting) {
      return this.#refuse(path, `Words may lie ${RULE_LIMITS.nesting} deep inside one another, and no deeper.`);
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
        return this.#refuse(path, `A word belongs here, not ${shown(id)}.`);
      // Finding the nearest word is slow, and no more problems would be told.
      if (this.#problems.length >= MOST_PROBLEMS) return undefined;
      const known = [...this.dialect.words.values()].filter((each) => scopes.fits(each, kind, scope));
      const hint = didYouMean(
        tidy(id) ?? '',
        known.map((each) => each.id),
      );
      return this.#refuse(
        path,
        id === undefined ? 'Its "word" is missing.' : `There is no word ${shown(id)}. ${english(hint)}`,
      );
    }
    if (!scopes.isOfKind(word, kind)) {
      return this.#refuse(
        path,
        `${inMenu(word)} cannot be the ${english(label)}: its kind is ${word.kind}, not ${kind}.`,
      );
    }
    if (scopes.seesTooMuch(word, scope)) {
      return this.#refuse(path, `${inMenu(word)} ${word.sight === 'secrets' ? A_SECRET : TOO_EARLY}`);
    }
    const role = scopes.missingRole(word, scope);
    if (role === undefined) return word;
    if (!this.dialect.words.has(role)) return this.#refuse(path, `${inMenu(word)} has no meaning at this moment.`);
    return this.#refuse(path, `Nothing here says who or what ${inMenu(scopes.wordOf(this.dialect, role))} is.`);
  }
}

const TOO_SLOW = 'This could take too long on a large board. Avoid going through every place once for each place.';
const A_SECRET = 'is a secret, and what the rule did here would give it away. Only an action’s condition may ask it.';
const TOO_EARLY = 'is not known yet: this is settled before play begins.';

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
