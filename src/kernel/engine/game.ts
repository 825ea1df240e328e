import { clone, equal } from '../data/json.ts';
import { must } from '../data/must.ts';
import { Rng, type RngState } from '../data/rng.ts';
import type { EventKind, GameEvent } from '../parts/event.ts';
import type { Frame, Work } from '../parts/frame.ts';
import type { commonHooks, ModifiersOf, TriggersOf } from '../parts/hooks.ts';
import type { Face, Roll } from '../parts/roll.ts';
import type { Rule, RuleContext } from '../parts/rule.ts';
import type { ArgsOf, Choice, GameTypes, Modifier, Seat, Trigger, ValueOf } from '../parts/types.ts';
import type { Seed } from '../setup/setup.ts';
import { english } from '../text/language.ts';
import { isMessage, msg, type Text } from '../text/message.ts';
import { reworded, worded } from '../text/worded.ts';
import { Causes } from './causes.ts';
import { Refusal, checkChoice, type Decision } from './decision.ts';
import type { Edition, RuleKey } from './edition.ts';
import { Machine } from './machine.ts';
import { ActiveContext } from './rule-context.ts';
import type { Chance, SeatState, State } from './state.ts';
import { Streams } from './streams.ts';

export interface GameOptions {
  /** Is given each event, with its wording. Without it no wording is made, which is how simulations run. */
  readonly record?: (event: GameEvent) => void;
  /** Is told each event's type and data, at no cost of wording. The data is only good during the call. */
  readonly listen?: (type: string, data: object) => void;
  /** Answers rolls in place of the stream, wherever it returns faces. */
  readonly dice?: (roll: Roll) => Face[] | undefined;
  /** Is told how each roll fell. */
  readonly onRoll?: (roll: Roll, faces: readonly Face[]) => void;
  /** The id of the first open decision. */
  readonly firstDecision?: number;
  /**
   * Lists an action's choices only when they are asked for. A rule then does not fire by changing a list, so it is for
   * a bot's copies. Its clones are lazy too.
   */
  readonly isLazy?: boolean;
}

export interface StartOptions extends GameOptions {
  /**
   * Whether dice are keyed by seat, round and purpose, so that a game with one rule changed meets the same luck. By
   * default they are when only bots play. Otherwise they come from one stream, which nobody can foresee.
   */
  readonly isKeyed?: boolean;
}

interface WithEnding extends GameTypes {
  modifiers: ModifiersOf<typeof commonHooks>;
  triggers: TriggersOf<typeof commonHooks>;
}

const overruled = (names: readonly string[]): Text =>
  msg('By a house rule, {count, plural, =0 {nobody wins} one {{names} wins} other {{names} win}}.', {
    count: names.length,
    names,
  });

/** A game in play: a state, and the means by which rules change it. The state is changed in place. */
export class Game<T extends GameTypes = GameTypes> {
  /** Whether the last input rolled, shuffled or showed anyone something new. */
  revealed = false;
  readonly isLazy: boolean;
  readonly #state: State<T>;
  readonly #options: GameOptions;
  readonly #streams: Streams;
  readonly #causes: Causes;
  readonly #machine: Machine<T>;
  readonly #contexts: readonly RuleContext<T>[];

  /** Resumes a state, which becomes this game's own. */
  constructor(
    readonly edition: Edition<T>,
    state: State<T>,
    options: GameOptions = {},
  ) {
    this.#state = state;
    this.#options = options;
    this.isLazy = options.isLazy ?? false;
    this.#streams = new Streams(state.chance);
    this.#causes = new Causes(edition.rules.length);
    this.#machine = new Machine(this, state, this.#causes, options.firstDecision ?? 1);
    this.#contexts = edition.rules.map((rule) => new ActiveContext(this, rule, state.rules));
  }

  /** Sets a game up, and runs it to its first decision. */
  static start<T extends GameTypes>(edition: Edition<T>, seed: Seed, options?: StartOptions): Game<T> {
    const seats = edition.seatSetups.map(({ player }) => ({ player, conceded: false, orders: {} }));
    const chance: Chance = { key: Rng.from(seed).state, streams: {} };
    if (options?.isKeyed ?? seats.every(({ player }) => player !== 'human')) chance.rolls = { round: 0, made: {} };
    const state: State<T> = { world: {}, rules: {}, stack: [], seats, chance, outcome: null };
    const game = new Game(edition, state, options);
    game.intervene(() => {
      state.world = edition.definition.world(game);
      for (const { id, code, options } of edition.rules) if (code.state) state.rules[id] = code.state(game, options);
      game.push(edition.definition.main());
    });
    return game;
  }

  // What rules read.

  get world(): T['world'] {
    return this.#state.world;
  }

  get content(): T['content'] {
    return this.edition.content;
  }

  get derived(): T['derived'] {
    return (this.edition.derived ??= this.#derive());
  }

  get mode(): string {
    return this.edition.mode;
  }

  get seats(): readonly Seat[] {
    return this.edition.seats;
  }

  get outcome(): State['outcome'] {
    return this.#state.outcome;
  }

  /** The work in progress, with what runs next last. */
  get stack(): readonly Frame[] {
    return this.#state.stack;
  }

  seat(seat: Seat): SeatState {
    return must(this.#state.seats[seat], 'a seat');
  }

  name(seat: Seat): string {
    return this.seat(seat).name ?? must(this.edition.seatSetups[seat], 'a seat').name;
  }

  /** The options and state of a rule that is on, for its own frames and actions and for rules that need it. */
  rule<Options, RuleState>(rule: Rule<T, Options, RuleState>): RuleContext<T, Options, RuleState> {
    return this.context(this.edition.rule(rule.id)) as RuleContext<T, Options, RuleState>;
  }

  context(rule: RuleKey): RuleContext<T> {
    return this.#contexts[rule.index] as RuleContext<T>;
  }

  /** What the rules that are on tell a seat's bot. */
  hints(seat: Seat): T['hint'][] {
    const hints: T['hint'][] = [];
    const habits = this.edition.seatSetups[seat]?.habits;
    for (const rule of this.edition.rules)
      if (rule.code.hints && habits?.[rule.id] !== 'never') hints.push(...rule.code.hints(this.context(rule), seat));
    return hints;
  }

  /** A value, as the rules that are on would have it. */
  modify<M extends Modifier<T>>(hook: M, value: ValueOf<T, M>, args: ArgsOf<T, M>): ValueOf<T, M> {
    const hooks = this.edition.modifiers.get(hook);
    if (!hooks) return value;
    for (const { rule, run } of hooks) {
      const changed = run(value, args, this.context(rule)) as ValueOf<T, M>;
      if (changed !== value) this.#causes.changed(rule);
      value = changed;
    }
    return value;
  }

  /** Whether play itself is running, rather than a preview, a view or a bot's sums. */
  get isLive(): boolean {
    return this.#causes.live;
  }

  /** Works something out in the middle of play, without counting or naming the rules that it meets. */
  quietly<V>(compute: () => V): V {
    const { live } = this.#causes;
    this.#causes.live = false;
    const value = compute();
    this.#causes.live = live;
    return value;
  }

  // What rules do.

  trigger<H extends Trigger<T>>(hook: H, args: T['triggers'][H]): void {
    const hooks = this.edition.triggers.get(hook);
    if (!hooks) return;
    const causes = this.#causes;
    const { actor } = causes;
    for (const { rule, run } of hooks) {
      causes.actor = rule;
      run(args, this.context(rule));
    }
    causes.actor = actor;
  }

  /** Queues work, which the stack then owns. It is done after the step that is running, in the order pushed. */
  push(work: Work): void {
    this.#machine.push(work);
  }

  emit<Data extends object>(kind: EventKind<T, Data>, data: Data, audience?: readonly Seat[]): void {
    if (this.#causes.actor) this.#causes.fire(this.#causes.actor);
    const { record, listen } = this.#options;
    listen?.(kind.type, data);
    record?.(this.#worded(kind, data, audience));
  }

  /** A named stream of chance, such as "setup" or a deck's name. Using one is a reveal. Dice go through `roll`. */
  stream(name: string): Rng {
    this.revealed = true;
    return this.#streams.get(name);
  }

  /** Notes that someone has learnt something, so that the choice behind it cannot be freely undone. */
  reveal(): void {
    this.revealed = true;
  }

  /** The faces of a roll: those of real dice, or else a test's, or else the stream's. */
  cast(roll: Roll, real?: Face[]): Face[] {
    const faces = real ?? this.#options.dice?.(roll) ?? [];
    const rng = this.#streams.isKeyed ? this.#keyedDice(roll) : this.stream('dice');
    while (faces.length < roll.count) faces.push(rng.pick(roll.die.faces));
    this.#options.onRoll?.(roll, faces);
    this.#machine.dice = roll.audience ? undefined : faces;
    return faces;
  }

  fire(rule: RuleKey): void {
    this.#causes.fire(rule);
  }

  /** Runs a rule's own code, so that what it does is put down to it. */
  actAs(rule: RuleKey, act: () => void): void {
    const { actor } = this.#causes;
    this.#causes.actor = rule;
    this.#causes.fire(rule);
    act();
    this.#causes.actor = actor;
  }

  /** Ends the game, which lays its secrets open, and drops all pending work. A seat that has conceded does not win. */
  end(proposed: readonly Seat[], why: Text): void {
    if (this.outcome) return;
    this.reveal();
    const game = this as unknown as Game<WithEnding>;
    const chosen = game.modify('winners', proposed, undefined);
    const winners = chosen.filter((seat) => !this.seat(seat).conceded);
    const reason = equal(chosen, proposed) ? why : overruled(winners.map((seat) => this.name(seat)));
    this.#state.outcome = { winners, reason: english(reason) };
    if (isMessage(reason)) this.#state.ending = clone(reason);
    game.trigger('gameEnded', { winners });
    this.emit({ type: 'game-ended', word: () => reason }, { winners });
  }

  // What hosts do.

  /** The state itself, not a copy. It holds every secret. */
  get state(): State<T> {
    this.#streams.flush();
    return this.#state;
  }

  get decisions(): readonly Decision[] {
    return this.#machine.decisions;
  }

  /** The ids in use: that of the first open decision, and the lowest that none has had. */
  get decisionIds(): { first: number; next: number } {
    return { first: this.#machine.firstId, next: this.#machine.nextId };
  }

  /** How often each rule has fired since this object was made. */
  get fired(): Record<string, number> {
    const fired: Record<string, number> = {};
    for (const { id, index } of this.edition.rules) fired[id] = this.#causes.counts[index] ?? 0;
    return fired;
  }

  /** The same for one rule. */
  firings({ index }: RuleKey): number {
    return this.#causes.counts[index] ?? 0;
  }

  /** Answers an open decision, and runs to the next. Returns the choice as it was taken, or why it was not. */
  choose(decision: Decision, sent: unknown): Choice | Refusal {
    const open = this.decisions;
    if (open[0] !== decision && !open.includes(decision))
      return new Refusal('stale', msg('That decision is no longer open.'));
    const choice = checkChoice(this, decision, sent);
    if (choice instanceof Refusal) return choice;
    this.#begin();
    this.#machine.answer(decision, choice);
    this.#run();
    this.#causes.endChoice();
    return choice;
  }

  /** Makes a change that answers no decision, such as a seat conceding, and runs on from it. */
  intervene(change: () => void): void {
    this.#begin();
    change();
    this.#run();
  }

  /** A copy that shares nothing that can change. It records nothing unless told to. */
  clone(options?: GameOptions): Game<T> {
    const inherited = { firstDecision: this.#machine.firstId, isLazy: this.isLazy };
    return new Game(this.edition, clone(this.state), { ...inherited, ...options });
  }

  reseed(key: RngState): void {
    this.#streams.reseed(key);
  }

  // These two stand apart from their callers, which run far more often and would otherwise pay for the closures.

  #derive(): T['derived'] {
    return this.quietly(() => this.edition.definition.derive?.(this));
  }

  #worded<Data extends object>(kind: EventKind<T, Data>, data: Data, audience?: readonly Seat[]): GameEvent {
    const text = this.quietly(() => kind.word(data, this));
    const { dice } = this.#machine;
    const told: object = data;
    const event = { type: kind.type, text, data: told, audience, rules: this.#causes.current(), dice };
    return clone(worded(reworded(event, this.edition.wordings)));
  }

  /** A roll's purpose is the step that waits for it, which no wording can change. */
  #keyedDice({ seat }: Roll): Rng {
    this.revealed = true;
    const { stack } = this.#state;
    const waiting = stack[stack.length - 2];
    const whose = seat ?? (waiting?.fields as { seat?: Seat } | undefined)?.seat;
    return this.#streams.forRoll(`${whose} ${waiting?.kind} ${waiting?.step}`, this.edition.definition.round(this));
  }

  #begin(): void {
    this.revealed = false;
    this.#causes.live = true;
  }

  #run(): void {
    this.#machine.run();
    this.#causes.live = false;
    // Listing the open choices may have consulted a rule about a secret, which a timeout's event must not name.
    this.#causes.beginStep(undefined, undefined);
  }
}
