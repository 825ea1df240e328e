// What a change in a rule's state is worth. A few dozen wins and losses are far too noisy to show that. So the game
// goes on in two copies with the same dice and choices, one with the change undone. They stay alike until the change
// tells, and what then parts them is its worth.
import { choicesOfType, Refusal } from '../../kernel/index.ts';
import type { Bot, Choice, Decision, Game, GameTypes, Rng, Seat } from '../../kernel/index.ts';
import { NO_LESSONS } from './lessons.ts';
import { changedRules } from './measures.ts';
import { isAlike, make } from './steps.ts';
import { sortOf, strangersIn } from './strangers.ts';
import { Trials } from './trials.ts';
import { gainOf, type Values } from './values.ts';

/** The work for one pair of twins, in decisions. */
const MOST_FOLLOWED = 1000;
/** What trying one choice on a copy is counted as, in decisions. */
const TRIAL = 8;
/** A use that is saved for later may never be wanted. */
const SAVED = 0.5;

/** A seat that keeps making one sort of choice, and how often it has. */
export interface Pursuit {
  readonly seat: Seat;
  readonly sort: string;
  /** Whether it passes in between, to stay where the choice is offered. */
  readonly stays: boolean;
  uses: number;
}

export class Twins<T extends GameTypes> {
  #decisions = 0;
  readonly #trials: Trials<T>;

  constructor(
    private readonly values: Values<T>,
    private readonly bot: Bot<T>,
    private readonly rng: Rng,
  ) {
    this.#trials = new Trials(values, () => NO_LESSONS, rng);
  }

  /** The work done so far, in decisions. */
  get work(): number {
    return this.#decisions + TRIAL * this.#trials.tries;
  }

  /** Counts other work as so many trials. */
  charge(trials: number): void {
    this.#decisions += TRIAL * trials;
  }

  /** The actions of unfamiliar rules that a decision offers. */
  offers({ edition }: Game<T>, { kind, choices = [] }: Decision): Choice[] {
    const { actions } = strangersIn(edition);
    return kind === this.values.turn ? choices.filter(({ type }) => actions.has(type)) : [];
  }

  /** What the game's bot does when it leaves their choices alone. */
  usualChoice(game: Game<T>, decision: Decision): Choice {
    this.#decisions++;
    if (strangersIn(game.edition).questions.has(decision.kind)) return decision.default;
    const offers = this.offers(game, decision);
    const choices = decision.choices?.filter((choice) => !offers.includes(choice));
    return this.bot.choose({ decision: { ...decision, choices }, rng: this.rng, imagine: () => game });
  }

  /** Plays two games in step until they part, and gives what each seat has gained in the first. */
  follow(kept: Game<T>, undone: Game<T>, pursuit: Pursuit): number[] {
    const { definition } = kept.edition;
    const { questions } = strangersIn(kept.edition);
    const round = definition.round(kept);
    const gains = (share: number): number[] =>
      kept.seats.map((seat) => share * gainOf(this.values, undone, kept, seat));
    for (const end = this.work + MOST_FOLLOWED; this.work < end;) {
      this.#decisions++;
      if (kept.decisions[0]?.kind !== undone.decisions[0]?.kind) {
        const isSpent = questions.has(undone.decisions[0]?.kind ?? '');
        for (const game of [kept, undone]) this.#trials.settle(game, game.decisions[0]?.seat ?? pursuit.seat);
        if (isSpent && !isAlike(kept, undone)) return gains(SAVED);
      }
      const [decision, twin] = [kept.decisions[0], undone.decisions[0]];
      // A win or a new offer is owed to all the steps that led to it.
      if (!decision || !twin) return gains(1 / pursuit.uses);
      if (decision.kind === this.values.turn) {
        if (!isAlike(kept, undone)) return gains(1);
        if (changedRules(kept, undone).length === 0) break;
        if (this.#takesExtra(kept, decision, twin)) return gains(1 / pursuit.uses);
        if (definition.round(kept) > round && this.#takesExtra(undone, twin, decision)) return gains(SAVED);
      }
      const choice = this.#pursuing(decision, pursuit) ?? this.usualChoice(kept, decision);
      make(kept, decision, choice);
      if (undone.choose(twin, choice) instanceof Refusal) make(undone, twin, this.usualChoice(undone, twin));
    }
    return kept.seats.map(() => 0);
  }

  #pursuing(decision: Decision, pursuit: Pursuit): Choice | undefined {
    if (decision.seat !== pursuit.seat) return undefined;
    const alike = decision.choices?.filter((choice) => sortOf(decision, choice) === pursuit.sort) ?? [];
    if (alike.length === 0) return pursuit.stays ? decision.default : undefined;
    pursuit.uses++;
    return this.rng.pick(alike);
  }

  /** Takes an action that is on offer in this game and not in its twin, if that does any good. */
  #takesExtra(game: Game<T>, decision: Decision, twin: Decision): boolean {
    const extra = this.offers(game, decision).filter(({ type }) => choicesOfType(twin, type).length === 0);
    if (extra.length === 0) return false;
    const [best] = this.#trials.weigh(game, decision, [this.rng.pick(extra)], 1);
    if (!best || best.worth <= 0) return false;
    make(game, decision, best.choice);
    this.#trials.settle(game, decision.seat);
    return true;
  }
}
