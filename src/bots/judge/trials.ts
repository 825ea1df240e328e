// Tries choices on re-dealt copies of a game.
import {
  equal,
  must,
  randomChoice,
  resample,
  Rng,
  sum,
  type Choice,
  type Decision,
  type Face,
  type Game,
  type GameTypes,
} from '../../kernel/index.ts';
import { changeIn, measuresOf, statesOf, weighted, type RuleStates } from './measures.ts';
import { make, passRound, pausing, settle, withStates } from './steps.ts';
import { sortOf, strangersIn } from './strangers.ts';
import { gainOf, type Values } from './values.ts';

/** What self-play has shown of a set-up's rules. */
export interface Lessons {
  readonly opening: RuleStates;
  /** By a measure's name, and by a sort of choice for whatever it leaves behind that no measure shows. */
  readonly weights: ReadonlyMap<string, number>;
  /** The sorts of choice that can pay off within a round though everyone passes. They are followed that far. */
  readonly ripening: ReadonlySet<string>;
}

export interface Weighed {
  readonly choice: Choice;
  readonly worth: number;
}

/** Of the choices of one type. */
const MOST_TRIED = 8;
/** How many of those that turn on chance are tried again. */
const MOST_RETRIED = 3;
/** As many as a die has faces. */
const DEALS = 6;
/** How many questions deep it looks for its own best answer, before it takes defaults. */
const DEPTH = 2;
/** A choice that is on offer again at once is passed over one time in so many, so that every turn ends. */
const PATIENCE = 30;

interface Tried {
  readonly choice: Choice;
  readonly results: number[];
  isChancy: boolean;
  isRepeatable: boolean;
}

/** Over the deals, the nth die to be rolled shows each of its faces once: a Latin hypercube. */
class Dice {
  readonly #orders: number[][] = [];

  constructor(private readonly rng: Rng) {}

  of(deal: number): (roll: { die: { faces: readonly Face[] }; count: number }) => Face[] {
    let rolled = 0;
    return ({ die: { faces }, count }) =>
      Array.from({ length: count }, () => {
        const order = (this.#orders[rolled++] ??= this.#newOrder());
        return must(faces[Math.floor(must(order[deal]) * faces.length)]);
      });
  }

  #newOrder(): number[] {
    return this.rng.shuffle(Array.from({ length: DEALS }, (_, deal) => (deal + this.rng.fraction()) / DEALS));
  }
}

export class Trials<T extends GameTypes> {
  /** `lessons` is called only once a choice has changed a rule's state. */
  constructor(
    private readonly values: Values<T>,
    private readonly lessons: () => Lessons,
    private readonly rng: Rng,
  ) {}

  /** What the likeliest of some choices gain the seat, the best first. All meet the same deals and dice. */
  weigh(game: Game<T>, decision: Decision, choices: readonly Choice[], depth = 0): Weighed[] {
    const tried = this.#likeliest(game, decision, choices).map((choice): Tried => ({
      choice,
      results: [],
      isChancy: false,
      isRepeatable: false,
    }));
    const dice = new Dice(this.rng);
    let open = tried;
    for (let deal = 0; deal < (depth === 0 ? DEALS : 1) && open.length > 0; deal++) {
      const imagined = pausing(resample(game, decision.seat, this.rng), this.values.turn);
      for (const each of open) this.#try(imagined, imagined.clone({ dice: dice.of(deal) }), decision, each, depth);
      open = open.filter(({ isChancy }) => isChancy);
      if (deal === 1) open = open.sort((a, b) => sum(b.results) - sum(a.results)).slice(0, MOST_RETRIED);
    }
    const isWeary = this.rng.int(PATIENCE) === 0;
    return tried
      .filter(({ isRepeatable }) => !(isWeary && isRepeatable))
      .filter((each) => !each.isChancy || open.includes(each))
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
  settle(game: Game<T>, seat: number, depth = 0): boolean {
    const { questions } = strangersIn(game.edition);
    return settle(game, this.values.turn, (_game, next) =>
      next.seat === seat && depth < DEPTH && questions.has(next.kind)
        ? must(this.answers(game, next, depth + 1)[0]).choice
        : next.default,
    );
  }

  #likeliest(game: Game<T>, decision: Decision, choices: readonly Choice[]): readonly Choice[] {
    if (choices.length <= MOST_TRIED) return choices;
    return [...new Set(choices.map(({ type }) => type))].flatMap((type) => {
      const alike = this.rng.shuffle(choices.filter((choice) => choice.type === type));
      if (alike.length <= MOST_TRIED || !decision.choices) return alike;
      const guesses = this.values.guesses(game, decision, alike);
      const ranked = alike.map((choice, index) => ({ choice, guess: must(guesses[index]) }));
      ranked.sort((a, b) => b.guess - a.guess);
      const isInformed = must(ranked[0]).guess > must(ranked.at(-1)).guess;
      return ranked.slice(0, isInformed ? MOST_RETRIED : MOST_TRIED).map(({ choice }) => choice);
    });
  }

  #try(before: Game<T>, after: Game<T>, decision: Decision, tried: Tried, depth: number): void {
    const { values } = this;
    const { seat } = decision;
    make(after, decision, tried.choice);
    tried.isChancy = this.settle(after, seat, depth) || tried.isChancy;
    const [next] = after.decisions;
    tried.isRepeatable ||=
      decision.kind === values.turn &&
      next?.seat === seat &&
      next.choices?.some(({ type }) => type === tried.choice.type) === true;
    let worth = gainOf(values, before, after, seat);

    const states = statesOf(before);
    if (!after.outcome && !equal(states, statesOf(after))) {
      const { opening, weights, ripening } = this.lessons();
      const sort = sortOf(decision, tried.choice);
      const change = changeIn(measuresOf(before, seat, opening), measuresOf(after, seat, opening));
      worth += weighted(change.set(sort, 1), weights);
      if (ripening.has(sort)) {
        const ripened = ripen(values, after, states, seat);
        tried.isChancy ||= ripened !== undefined;
        worth += ripened ?? 0;
      }
    }
    tried.results.push(worth);
  }
}

/** What rules' present states gain a seat over their earlier ones if everyone passes for a round, if they tell at all. */
export function ripen<T extends GameTypes>(
  values: Values<T>,
  game: Game<T>,
  earlier: RuleStates,
  seat: number,
): number | undefined {
  const without = passRound(withStates(game, earlier), seat, values.turn);
  const kept = passRound(game.clone(), seat, values.turn);
  return isAlike(without, kept) ? undefined : gainOf(values, without, kept, seat);
}

export const isAlike = <T extends GameTypes>(a: Game<T>, b: Game<T>): boolean =>
  equal(a.outcome, b.outcome) && equal(a.world, b.world);
