import {
  checkFormat,
  definitionFor,
  equal,
  findName,
  InputError,
  msg,
  must,
  parseWith,
  placed,
  quote,
  readJson,
  term,
} from '../kernel/index.ts';
import type { GameDefinition, GameTypes, Rule, RuleData, Workshop } from '../kernel/index.ts';
import * as z from 'zod/mini';
import { compileRule } from './engine/compile.ts';
import type { Watcher } from './engine/site.ts';
import type { Noun } from './language/blanks.ts';
import { checkRule, problemAt, RULE_FORMAT, type Checked } from './language/check.ts';
import { nounIn, type Dialect, type NounSpec, type Setting } from './language/dialect.ts';
import { RULE_FILE_LIMITS } from './language/limits.ts';
import { asTyped, type Shown } from './language/sentence.ts';
import type { DataRule } from './language/terms.ts';
import { role, under, type Word } from './language/word.ts';
import { numberWords } from './words/base-numbers.ts';
import { CLAUSES } from './words/clauses.ts';
import { counterWords } from './words/counters.ts';
import { flowWords } from './words/flow.ts';
import { limitWord } from './words/how-often.ts';
import { laterWords } from './words/later.ts';
import { LOGIC } from './words/logic.ts';
import { markWords } from './words/marks.ts';
import { MOMENTS } from './words/moments.ts';
import { nounWords } from './words/nouns.ts';
import { OPTIONS } from './words/options.ts';

/** A game's own words, with those that every game has. Menus keep this order. */
export function defineDialect<T extends GameTypes>(own: Setting<T>, ownWords: readonly Word[]): Dialect {
  const setting = own as unknown as Setting;
  const nouns = Object.entries(setting.nouns) as [Noun, NounSpec<GameTypes>][];
  return dialectOf(own, [
    role('player', 'player', `the ${nounIn(setting.nouns.player)}`),
    ...CLAUSES,
    ...under(msg('Base numbers'), numberWords(setting.numbers)),
    ...under(msg('Turns and rounds'), MOMENTS),
    ...ownWords,
    ...under(msg('Counters'), counterWords(setting)),
    ...under(msg('Marks and statuses'), markWords(setting)),
    ...under(msg('Dice, choices and endings'), [...flowWords(setting), ...laterWords(setting)]),
    ...under(msg('Sums and logic'), LOGIC),
    ...nouns.flatMap(([noun, spec]) => under(msg('Groups'), nounWords(noun, spec))),
    ...under(msg('Options'), OPTIONS),
    limitWord(setting),
  ]);
}

/** Those of the words that every game has whose effects never wait for a roll or an answer. */
export function instantWords<T extends GameTypes>(own: Setting<T>): Word[] {
  const setting = own as unknown as Setting;
  const only = (words: readonly Word[], ...ids: string[]): Word[] => words.filter(({ id }) => ids.includes(id));
  const groups = nounWords('player', setting.nouns.player).filter(
    ({ id }) => !/^(choose|chosen|random|target)-/.test(id),
  );
  return [
    role('player', 'player', `the ${nounIn(setting.nouns.player)}`),
    ...only(CLAUSES, 'when'),
    ...under(msg('Sums and logic'), [...only(flowWords(setting), 'if', 'say'), ...LOGIC]),
    ...under(msg('Groups'), groups),
    ...under(msg('Options'), OPTIONS),
    limitWord(setting),
  ];
}

/** A language of just these words. */
export function dialectOf<T extends GameTypes>(setting: Setting<T>, all: readonly Word[]): Dialect {
  const words = new Map<string, Word>();
  for (const word of all) {
    if (words.has(word.id)) throw new Error(`Two words have the id "${word.id}".`);
    words.set(word.id, word);
  }
  return { ...(setting as unknown as Setting), words };
}

/** What a rule's file holds, and the game that it says it is for. Throws an `InputError` if it is no such file. */
export function readRuleFile(file: string | Uint8Array): { game: string; data: unknown } {
  const data = readJson(file, RULE_FILE_LIMITS);
  return { game: gameOf(data), data };
}

export const writeRuleFile = (rule: RuleData): string => `${JSON.stringify(rule, null, 2)}\n`;

function gameOf(data: unknown): string {
  checkFormat(data, RULE_FORMAT);
  const game: unknown = Object.entries(data as object).find(([key]) => key.toLowerCase() === 'game')?.[1];
  return parseWith(z.object({ game: z.string() }), { game }).game;
}

/** Checks and compiles the data rules of one game. */
export class GameWorkshop<T extends GameTypes = GameTypes> implements Workshop<T> {
  readonly #compiled = new WeakMap<object, Rule<T>>();
  #dialect: Dialect | undefined;

  constructor(
    private readonly makeDialect: () => Dialect,
    readonly gallery: readonly RuleData[],
    readonly isOnlyText?: (data: unknown) => boolean,
  ) {}

  /** It is made when it is first wanted, since most games are played without a data rule. */
  get dialect(): Dialect {
    return (this.#dialect ??= this.makeDialect());
  }

  /** Throws an `InputError` for what is not a rule of this game at all. */
  check(data: unknown): Checked {
    findName(msg('game for this rule'), gameOf(data), [this.dialect.kit.id]);
    return checkRule(this.dialect, data as Record<string, unknown>);
  }

  /** Also checks it against the game's other rules: that its id is free, and that those which it needs are there. */
  checkFor(definition: GameDefinition<T>, data: unknown): Checked {
    const checked = this.check(data);
    if (!checked.rule) return checked;
    try {
      definitionFor(definition, { own: [checked.rule] });
      return checked;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isTaken = definition.rules.some(({ id }) => id === checked.rule?.id);
      return { problems: [problemAt(isTaken ? 'id' : 'needs', error.text)] };
    }
  }

  compile(data: unknown): Rule<T> {
    const known = this.#compiled.get(data as object);
    if (known) return known;
    const rule = this.watched(data, undefined);
    this.#compiled.set(data as object, rule).set(rule.data as DataRule, rule);
    return rule;
  }

  /** A rule of the gallery is translated, wherever it comes from, for as long as nothing in it is changed. */
  shownIn(rule: DataRule): Shown {
    const ours = this.gallery.find(({ id }) => id === rule.id);
    return ours && equal(this.check(ours).rule, rule) ? term : asTyped;
  }

  /** The rule, telling a watcher how it reasons. It plays the same. */
  watched(data: unknown, watcher: Watcher | undefined): Rule<T> {
    const { rule, problems } = this.check(data);
    if (rule) return compileRule(this.dialect, rule, this.shownIn(rule), watcher);
    const { title } = data as { title?: unknown };
    const { path, text } = must(problems[0]);
    const place = typeof title === 'string' ? msg('In the rule {title}', { title: quote(title) }) : msg('In a rule');
    throw new InputError(placed(path ? msg('{place}, at {path}', { place, path }) : place, text));
  }
}

export function workshopOf<T extends GameTypes>({ workshop, title }: GameDefinition<T>): GameWorkshop<T> {
  if (workshop instanceof GameWorkshop) return workshop as GameWorkshop<T>;
  throw new InputError(msg('{game} takes no rules from the workshop.', { game: title }));
}
