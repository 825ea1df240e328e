import { listed, must, term, type Message } from '../../kernel/index.ts';
import type { Action, ArgsOf, Choice, Game, GameTypes, Kit, Marker, Modifier, Option } from '../../kernel/index.ts';
import type { OptionValues, Procedure, Query, Question, Rng, RulePrint, RuleSpec, Seat } from '../../kernel/index.ts';
import type { Text, Trigger, ValueOf, Viewer, Work } from '../../kernel/index.ts';
import { asTyped, type Shown } from '../language/sentence.ts';
import type { DataRule } from '../language/terms.ts';
import { Effects } from './effects.ts';
import { envOf, memoryOf, newMemory, type Context, type Env, type Memory, type Roles } from './env.ts';

/** A question that an effect puts. It reads only what everyone knows. */
export interface Asking<T extends GameTypes, C extends Choice> {
  prompt(env: Env<T>): Text;
  choices(env: Env<T>): readonly C[];
  describe(env: Env<T>, seat: Seat, choice: C): T['preview'];
  /** What a timeout chooses; otherwise the first. */
  readonly default?: C;
}

/** A counter as a viewer sees it. It has no `seat` or `place` if it is the whole game's. */
export interface Tally<Words extends Text = Text> {
  readonly name: Words;
  readonly seat?: Seat;
  readonly place?: number;
  /** Absent, if it is another player's secret. */
  readonly value?: number;
}

/** What a view holds as the state of a data rule. */
export interface DataRuleView<Words extends Text = string> {
  readonly tallies: readonly Tally<Words>[];
  readonly stopped?: Words;
}

interface Asked {
  readonly seat: Seat;
  readonly at: string;
  readonly roles: Roles;
}

type Change<T extends GameTypes> = (value: unknown, args: unknown, rule: Context<T>) => unknown;
type React<T extends GameTypes> = (args: unknown, rule: Context<T>) => void;

export const wordingsAsTyped = (texts: readonly string[]): [msgid: string, Message][] =>
  texts.filter(Boolean).map((text) => [term(text).msgid, listed([text])]);

/** What the clauses of one rule add up to. */
export class Parts<T extends GameTypes> {
  readonly title: Text;
  readonly effects: Effects;
  /** For English that the game keeps in its content or its state, and would look up. */
  readonly wordings: Map<string, Message> = new Map<string, Message>();
  readonly options: Record<string, Option> = {};
  /** Base numbers to change, each with its new value. */
  readonly numbers: [name: string, (options: OptionValues, before: number) => number][] = [];
  readonly features: string[] = [];
  readonly print: Required<RulePrint<Text>> = { tokens: [], cards: [] };
  /** Each runs once, as the rule's state is made. */
  readonly preparations: ((env: Env<T>) => void)[] = [];
  readonly tallies: ((env: Env<T>, viewer: Viewer) => readonly Tally[])[] = [];
  readonly markers: ((env: Env<T>, viewer: Viewer) => readonly Marker<T['place'], Text>[])[] = [];
  readonly hints: ((rule: Context<T>, seat: Seat) => readonly T['hint'][])[] = [];
  readonly redeals: ((env: Env<T>, seat: Seat, rng: Rng) => void)[] = [];
  readonly actions: Action<T>[] = [];
  /** Frames of a word's own. Their kinds start with the rule's id and a colon. */
  readonly frames: (Procedure | Query)[] = [];
  readonly #modify = new Map<string, Change<T>>();
  readonly #on = new Map<string, React<T>>();
  readonly #askings = new Map<string, Asking<T, Choice>>();
  readonly #question: Question<Asked, Choice>;

  constructor(
    private readonly kit: Kit<T>,
    readonly data: DataRule,
    readonly shown: Shown,
  ) {
    this.title = shown(data.title);
    this.effects = new Effects(kit, { id: data.id, title: this.title }, (game) => this.contextOf(game as Game<T>));
    const askingAt = (at: string): Asking<T, Choice> => must(this.#askings.get(at), 'a question');
    const envFor = (game: Game<T>, roles: Roles): Env<T> => envOf(this.contextOf(game), roles);
    this.#question = kit.question<Asked, Choice>(`${data.id}:ask`, {
      prompt: (game, { at, roles }) => askingAt(at).prompt(envFor(game, roles)),
      choices: (game, { at, roles }) => askingAt(at).choices(envFor(game, roles)),
      describe: (game, { seat, at, roles }, choice) => askingAt(at).describe(envFor(game, roles), seat, choice),
      default: (_game, { at }, choices) => askingAt(at).default ?? must(choices[0]),
    });
  }

  /** Says that the game shows these texts as it does its own names, so that an author's must be kept as typed. */
  lend(...texts: readonly string[]): void {
    if (this.shown === asTyped) for (const [msgid, words] of wordingsAsTyped(texts)) this.wordings.set(msgid, words);
  }

  contextOf(game: Game<T>): Context<T> {
    return game.context(game.edition.rule(this.data.id)) as Context<T>;
  }

  /** Changes a value, after the clauses before it. Only a `fixed` hook outlasts the rule's being stopped. */
  modify<M extends Modifier<T>>(
    hook: M,
    change: (value: ValueOf<T, M>, args: ArgsOf<T, M>, rule: Context<T>) => ValueOf<T, M>,
  ): void {
    const [earlier, own] = [this.#modify.get(hook), change as Change<T>];
    const live: Change<T> = this.kit.hooks?.modify[hook]?.fixed
      ? own
      : (value, args, rule) => (memoryOf(rule).stopped ? value : own(value, args, rule));
    this.#modify.set(hook, earlier ? (value, args, rule) => live(earlier(value, args, rule), args, rule) : live);
  }

  on<H extends Trigger<T>>(hook: H, react: (args: T['triggers'][H], rule: Context<T>) => unknown): void {
    const earlier = this.#on.get(hook);
    this.#on.set(hook, (args, rule) => {
      earlier?.(args, rule);
      if (rule.state && !rule.state.stopped) react(args as T['triggers'][H], rule);
    });
  }

  /** Gives the means to put a question, as the work of the effect at this path. */
  asking<C extends Choice>(at: string, asking: Asking<T, C>): (env: Env<T>, seat: Seat) => Work<C> {
    this.#askings.set(at, asking);
    return ({ roles }, seat) => this.#question({ seat, at, roles }) as Work<C>;
  }

  /** All but the words of the rule. */
  code(): Omit<RuleSpec<T, OptionValues, Memory>, 'id' | 'title' | 'text' | 'credit'> {
    const { options, features, actions, tallies, markers, hints, redeals, print } = this;
    type Code = ReturnType<Parts<T>['code']>;
    return {
      options,
      wordings: this.wordings,
      features: [...new Set(features)],
      actions,
      frames: [this.effects.frame, ...(this.#askings.size > 0 ? [this.#question] : []), ...this.frames],
      modify: Object.fromEntries(this.#modify) as Code['modify'],
      on: Object.fromEntries(this.#on) as Code['on'],
      print: print.tokens.length + print.cards.length > 0 ? print : undefined,
      numbers: (values, valueOf) => {
        const changed = new Map<string, number>();
        for (const [name, to] of this.numbers) changed.set(name, to(values, changed.get(name) ?? valueOf(name)));
        return Object.fromEntries(changed);
      },
      state: (game, values) => {
        const rule = { game, options: values, state: newMemory(), fire: () => undefined };
        for (const prepare of this.preparations) prepare(envOf(rule));
        return rule.state;
      },
      view: (rule, viewer): DataRuleView<Text> => ({
        tallies: tallies.flatMap((each) => each(envOf(rule), viewer)),
        stopped: rule.state.stopped,
      }),
      markers: (rule, viewer) => (rule.state.stopped ? [] : markers.flatMap((each) => each(envOf(rule), viewer))),
      redeal: (rule, seat, rng) => redeals.forEach((each) => each(envOf(rule), seat, rng)),
      hints:
        hints.length === 0
          ? undefined
          : (rule, seat) => (rule.state.stopped ? [] : hints.flatMap((each) => each(rule, seat))),
    };
  }
}
