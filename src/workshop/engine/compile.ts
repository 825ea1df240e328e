// Turns a checked rule into closures. Nothing in a rule is ever run as code.
import {
  capitalised,
  defineRule,
  listed,
  msg,
  must,
  reworded,
  withOptions,
  worded,
  type GameTypes,
  type Rule,
  type Text,
} from '../../kernel/index.ts';
import { clamp, rangeOf, type Blank, type Kind, type TermBlank, type Thing } from '../language/blanks.ts';
import { costOf } from '../language/cost.ts';
import { isPlural, nounOf, type Dialect } from '../language/dialect.ts';
import { namesIn, textsOf, wordOf, type Names } from '../language/scope.ts';
import { asTyped, phrase, textOf, Wording, type Shown } from '../language/sentence.ts';
import {
  itemsOf,
  pathName,
  termOf,
  termsIn,
  type DataRule,
  type Filling,
  type Path,
  type Term,
} from '../language/terms.ts';
import type { Limit, Meanings, Word } from '../language/word.ts';
import type { Effect, Step } from './effects.ts';
import type { Env, Read } from './env.ts';
import type { Outlook } from './forecast.ts';
import { Parts, wordingsAsTyped } from './parts.ts';
import type { Site, Watcher } from './site.ts';

type Reader = Read<GameTypes, unknown>;
type Dial = Meanings<GameTypes>['dial'];
type Fillings = Record<string, unknown>;

/** The steps of reckoning that count as one more effect. */
const STEPS_PER_EFFECT = 5000;
const MOST_NAMED = 6;

export function compileRule(dialect: Dialect, data: DataRule, shown: Shown, watcher?: Watcher): Rule {
  const { id, title, credit, modes, needs } = data;
  const parts = new Compiler(dialect, data, shown, watcher).compile();
  const spec = { id, title, credit, modes, needs, data, text: textOf(dialect, data, shown), ...parts.code() };
  const defined = defineRule(dialect.kit, spec);
  const rule = shown === asTyped ? keepingTyped(defined, [credit, ...textsOf(dialect, data)]) : defined;
  return dialect.complete?.(rule, parts) ?? rule;
}

/** The rule, with a message for each caption that its author typed, so that none is looked up in a catalogue. */
function keepingTyped(rule: Rule, texts: readonly string[]): Rule {
  const { title, credit, options, print } = rule;
  const typed = new Map(wordingsAsTyped(texts.flatMap((text) => [text, capitalised(text)])));
  const { messages } = worded(reworded({ title, credit, options, print }, typed));
  return { ...rule, messages: { ...messages, ...rule.messages } };
}

class Compiler {
  readonly #parts: Parts<GameTypes>;
  readonly #names: Names;
  readonly #wording: Wording;

  constructor(
    private readonly dialect: Dialect,
    private readonly data: DataRule,
    shown: Shown,
    private readonly watcher: Watcher | undefined,
  ) {
    this.#parts = new Parts(dialect.kit, data, shown);
    this.#names = namesIn(dialect, data);
    this.#wording = new Wording(dialect, this.#names, shown);
  }

  compile(): Parts<GameTypes> {
    for (const list of ['options', 'clauses'] as const) {
      this.data[list]?.forEach((term, index) => this.#term(term, [list, index]));
    }
    return this.#parts;
  }

  #term(filling: Filling, path: Path): unknown {
    const [word, term] = [wordOf(this.dialect, filling), termOf(filling)];
    const blanks: Fillings = {};
    for (const [name, blank] of Object.entries(word.blanks)) {
      blanks[name] = this.#blank(word, blank, term[name], [...path, name]);
    }
    const meaning = word.make(blanks, this.#site(word, term, path));
    return word.kind === 'effect' ? this.#step(meaning as Effect<GameTypes>, term, blanks, path) : meaning;
  }

  #blank(owner: Word, blank: Blank, filling: Filling | undefined, path: Path): unknown {
    if (blank.type !== 'term') return blank.many ? itemsOf(filling) : filling;
    if (!blank.many) return filling === undefined ? undefined : this.#item(blank, filling, path);
    const items = itemsOf(filling).map((item, index) => this.#item(blank, item, [...path, index]));
    if (blank.kind !== 'effect') return items;
    return this.#parts.effects.block(pathName(path), items as Step[], owner.kind !== 'effect');
  }

  #item(blank: TermBlank, filling: Filling, path: Path): unknown {
    if (typeof filling === 'number') return () => filling;
    const meaning = this.#term(filling, path);
    const [{ watcher }, at] = [this, pathName(path)];
    if (watcher && blank.kind === 'dial') return watchedDial(meaning as Dial, watcher, at);
    if (watcher && blank.kind === 'limit') return watchedLimit(meaning as Limit<GameTypes>, watcher, at);
    if (!this.#isValue(blank.kind)) return meaning;
    const read = fitted(meaning as Reader, wordOf(this.dialect, filling).kind, blank);
    if (!watcher) return read;
    return (env: Env) => {
      const value = read(env);
      watcher.read(at, value, this.#inWords(env, blank.kind, value));
      return value;
    };
  }

  #isValue(kind: Kind): boolean {
    return kind === 'number' || kind === 'condition' || nounOf(this.dialect, kind) !== undefined;
  }

  #inWords({ game }: Env, kind: Kind, value: unknown): Text {
    if (kind === 'condition') return value ? msg('yes') : msg('no');
    const noun = nounOf(this.dialect, kind);
    if (!noun) return String(value);
    const things = (isPlural(this.dialect, kind) ? value : value === undefined ? [] : [value]) as readonly Thing[];
    if (things.length === 0) return msg('no {noun}', { noun: noun.one });
    const named = things.slice(0, MOST_NAMED).map((thing) => noun.name(game, thing));
    const more = things.length - named.length;
    return listed(more > 0 ? [...named, msg('{more} more', { more })] : named);
  }

  #isSteady(filling: Filling | undefined): boolean {
    return itemsOf(filling).every((item) => {
      if (typeof item === 'number') return true;
      const { sight, blanks } = wordOf(this.dialect, item);
      const inner = Object.keys(blanks).filter((name) => blanks[name]?.type === 'term');
      return (sight === 'nothing' || sight === 'content') && inner.every((name) => this.#isSteady(termOf(item)[name]));
    });
  }

  #step(meaning: Effect<GameTypes> | Effect<GameTypes>['run'], term: Term, blanks: Fillings, path: Path): Step {
    const effect = typeof meaning === 'function' ? { run: meaning } : meaning;
    const { watcher } = this;
    const outlook = (env: Env, stale: boolean): Outlook => this.#outlook(env, term, blanks, stale);
    const watched: Step['run'] = (env) => {
      watcher?.doing(pathName(path), env, outlook(env, false).text);
      return effect.run(env);
    };
    return {
      ...effect,
      ...(watcher && { run: watched }),
      weight: 1 + Math.floor(costOf(this.dialect, term) / STEPS_PER_EFFECT),
      outlook,
      foresee: (env, stale) => effect.foresee?.(env, stale) ?? [outlook(env, stale)],
    };
  }

  /** An effect's own words, with names and numbers in those of its blanks that can be worked out now. */
  #outlook(env: Env, term: Term, blanks: Fillings, stale: boolean): Outlook {
    const word = wordOf(this.dialect, term);
    const values: Fillings = {};
    const text = phrase(word, (name, blank) => {
      const filling = term[name];
      const isValue = blank.type === 'term' && this.#isValue(blank.kind) && blank.kind !== 'condition';
      if (blank.type !== 'term') values[name] = filling;
      if (!isValue || blank.many || blank.binds || filling === undefined || (stale && !this.#isSteady(filling))) {
        const words = this.#wording.blank(word, blank, filling);
        return words && withOptions(words, env.rule.options);
      }
      return this.#inWords(env, blank.kind, (values[name] = (blanks[name] as Reader)(env)));
    });
    return { chance: 1, text, word: word.id, values };
  }

  #site(word: Word, term: Term, path: Path): Site<GameTypes> {
    const { watcher } = this;
    const at = pathName(path);
    return {
      setting: this.dialect,
      parts: this.#parts,
      names: this.#names,
      term,
      clause: must(this.data[path[0] as 'options' | 'clauses']?.[path[1] as number], 'a clause'),
      at,
      wordsOf: (name) =>
        name === undefined
          ? this.#wording.term(term)
          : (this.#wording.blank(word, must(word.blanks[name], 'a blank'), term[name]) ?? ''),
      wordsAbout: (name) => {
        const about = this.data.clauses.filter(
          (each) => each !== term && termsIn({ ...each, then: undefined }).some(({ word }) => word === name),
        );
        return about.map((each) => this.#wording.term(each));
      },
      isSteady: (name) => this.#isSteady(term[name]),
      gate(condition = () => true) {
        if (!watcher) return condition;
        return (env) => {
          watcher.considering(at, env);
          const acts = condition(env);
          watcher.decided(at, acts);
          return acts;
        };
      },
    };
  }
}

function watchedDial(dial: Dial, watcher: Watcher, at: string): Dial {
  return (change) =>
    dial((rule, roles, before) => {
      const after = change(rule, roles, before);
      watcher.turned(at, before, after);
      return after;
    });
}

function watchedLimit({ allows, spend }: Limit<GameTypes>, watcher: Watcher, at: string): Limit<GameTypes> {
  return {
    spend,
    allows(env) {
      const isLeft = allows(env);
      watcher.read(at, isLeft, isLeft ? msg('not yet used up') : msg('used up'));
      return isLeft;
    },
  };
}

/** Holds a number to its blank's range, and makes a list of a singular that stands for a plural. */
function fitted(read: Reader, kind: Kind, blank: TermBlank): Reader {
  if (kind === 'number') {
    const { min, max } = rangeOf(blank);
    // "|| 0" turns -0, which a saved state cannot keep, into 0.
    return (env) => clamp(read(env) as number, min, max) || 0;
  }
  if (kind === blank.kind) return read;
  return (env) => {
    const thing = read(env);
    return thing === undefined ? [] : [thing];
  };
}
