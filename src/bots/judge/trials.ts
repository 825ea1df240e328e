// Tries choices on re-dealt copies of a game.
import {
  choicesOfType,
  equal,
  must,
  randomChoice,
  resample,
  type Rng,
  sum,
  type Choice,
  type Decision,
  type Game,
  type GameTypes,
  type Seat,
} from '../../kernel/index.ts';
import { DEALS, Dice } from './dice.ts';
import type { Lessons } from './lessons.ts';
import { changedRules, changeIn, measuresOf, statesOf, weighted, type RuleStates } from './measures.ts';
import { isAlike, make, passRound, pausing, settle, withStates } from './steps.ts';
import { sortOf, strangersIn } from './strangers.ts';
import { gainOf, type Values } from './values.ts';

export interface Weighed {
  readonly choice: Choice;
  readonly worth: number;
}

/** Of the choices of one type. */
const MOST_TRIED = 8;
/** Of those, when the game's guesses tell them apart; and how many of all go on to further deals. */
const MOST_FAVOURED = 2;
/** The deals for a choice that looks good, if it turns on what is hidden but on no dice. */
const FEW_DEALS = 3;
/** How many questions deep it looks for its own best answer, before it takes defaults. */
const DEPTH = 2;
/** How many such questions it looks into for one decision. A rule may ask dozens in a row, and each would multiply the rest. */
const MOST_LOOKS = 24;
/** A choice that is on offer again at once is passed over one time in so many, so that every turn ends. */
const PATIENCE = 30;

interface Tried {
  readonly choice: Choice;
  readonly results: number[];
  /** How many deals it takes to know it. */
  deals: number;
  isRepeatable: boolean;
}

export class Trials<T extends GameTypes> {
  /** How many times it has made a choice on a copy. */
  tries = 0;
  #looks = 0;

  constructor(
    private readonly values: Values<T>,
    private readonly lessons: () => Lessons,
    private readonly rng: Rng,
  ) {}

  /** What the likeliest of some choices gain the seat, the best first. All meet the same deals and dice. */
  weigh(game: Game<T>, decision: Decision, choices: readonly Choice[], depth = 0): Weighed[] {
    if (depth === 0) this.#looks = 0;
    const tried = this.#likeliest(game, decision, choices).map((choice): Tried => ({
      choice,
      results: [],
      deals: 1,
      isRepeatable: false,
    }));
    const dice = new Dice(this.rng);
    const hopeful = (deal: number): Tried[] =>
      tried.filter(({ results, deals }) => results.length === deal && deal < deals);
    for (let deal = 0; deal < (depth === 0 ? DEALS : 1); deal++) {
      const open = hopeful(deal).sort((a, b) => sum(b.results) - sum(a.results));
      // Two deals weed out all but a few, whose rivals are then out of the running.
      if (deal >= 2) for (const beaten of open.splice(MOST_FAVOURED)) tried.splice(tried.indexOf(beaten), 1);
      if (open.length === 0) break;
      const imagined = pausing(resample(game, decision.seat, this.rng, { isLazy: true }), this.values.turn);
      for (const each of open) this.#try(imagined, decision, each, dice, depth);
    }
    const isWeary = this.rng.int(PATIENCE) === 0;
    return tried
      .filter(({ isRepeatable }) => !(isWeary && isRepeatable))
      .map(({ choice, results }) => ({ choice, worth: sum(results) / results.length }))
      .sort((a, b) => b.worth - a.worth);
  }

  /** The answers to a rule's question, the best first. The default wins a tie. */
  answers(game: Game<T>, decision: Decision, depth = 0): Weighed[] {
    const listed = decision.choices ?? Array.from({ length: MOST_TRIED }, () => randomChoice(game, decision, this.rng));
    const others = listed.filter((choice) => !equal(choice, decision.default));
    if (others.length === 0) return [{ choice: decision.default, worth: 0 }];
    return this.weigh(game, decision, [decision.default, ...others], depth);
  }

  /** Runs a choice's course. The seat gives its best answers to a rule's questions, and all else takes its default. */
  settle(game: Game<T>, seat: Seat): boolean {
    this.#looks = 0;
    return this.#settle(game, seat, 0);
  }

  #settle(game: Game<T>, seat: Seat, depth: number): boolean {
    const { questions } = strangersIn(game.edition);
    return settle(game, this.values.turn, (_game, next) =>
      next.seat === seat && depth < DEPTH && questions.has(next.kind) && this.#looks++ < MOST_LOOKS
        ? must(this.answers(game, next, depth + 1)[0]).choice
        : next.default,
    );
  }

  #likeliest(game: Game<T>, decision: Decision, choices: readonly Choice[]): readonly Choice[] {
    return [...new Set(choices.map(({ type }) => type))].flatMap((type) => {
      const alike = choices.filter((choice) => choice.type === type);
      const isGuessable =
        decision.kind === this.values.turn && this.lessons().guessable.has(sortOf(decision, { type }));
      // A guess takes a whole preview, and here it would settle nothing.
      if (alike.length === 1 && !isGuessable) return alike;
      const guesses = decision.choices ? this.values.guesses(game, decision, alike) : [];
      const guessed = alike.map((choice, index) => ({ choice, guess: guesses[index] }));
      if (guessed.length > MOST_TRIED) this.rng.shuffle(guessed);
      const isInformed = guesses.some((guess) => guess !== guesses[0]);
      return guessed
        .sort((a, b) => (b.guess ?? 0) - (a.guess ?? 0))
        .slice(0, isInformed ? MOST_FAVOURED : MOST_TRIED)
        .flatMap(({ choice, guess = 1 }) => (isGuessable && guess <= 0 ? [] : choice));
    });
  }

  #try(before: Game<T>, decision: Decision, tried: Tried, dice: Dice, depth: number): void {
    const { values } = this;
    const { seat } = decision;
    const rolled = dice.count;
    this.tries++;
    const after = before.clone({ dice: dice.of(tried.results.length) });
    make(after, decision, tried.choice);
    const isChancy = this.#settle(after, seat, depth);
    if (dice.count > rolled) tried.deals = DEALS;
    const [next] = after.decisions;
    tried.isRepeatable ||=
      decision.kind === values.turn && next?.seat === seat && choicesOfType(next, tried.choice.type).length > 0;
    let worth = gainOf(values, before, after, seat);

    const changed = after.outcome ? [] : changedRules(before, after);
    if (changed.length > 0) {
      const { opening, weights, ripening } = this.lessons();
      const sort = sortOf(decision, tried.choice);
      const change = changeIn(measuresOf(before, seat, opening, changed), measuresOf(after, seat, opening, changed));
      worth += weighted(change.set(sort, 1), weights);
      if (ripening.has(sort)) {
        const ripened = ripen(values, after, statesOf(before), seat);
        if (ripened !== undefined) tried.deals = DEALS;
        worth += ripened ?? 0;
      }
    }
    if (isChancy && (worth > 0 || decision.kind !== values.turn)) tried.deals = Math.max(tried.deals, FEW_DEALS);
    tried.results.push(worth);
  }
}

/** What rules' present states gain a seat over their earlier ones if everyone passes for a round, if they tell at all. */
export function ripen<T extends GameTypes>(
  values: Values<T>,
  game: Game<T>,
  earlier: RuleStates,
  seat: Seat,
): number | undefined {
  const without = passRound(withStates(game, earlier), seat, values.turn);
  const kept = passRound(game.clone({ isLazy: true }), seat, values.turn);
  return isAlike(without, kept) ? undefined : gainOf(values, without, kept, seat);
}
