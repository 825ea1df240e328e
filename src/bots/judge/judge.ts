import {
  Rng,
  type Bot,
  type BotTurn,
  type Choice,
  type Decision,
  type Edition,
  type Game,
  type GameTypes,
  type Seat,
} from '../../kernel/index.ts';
import { NO_LESSONS, type Lessons } from './lessons.ts';
import { measuresOf, weighted } from './measures.ts';
import { luresFor, type Lure } from './places.ts';
import { learn } from './self-play.ts';
import { strangersIn } from './strangers.ts';
import { Trials, type Weighed } from './trials.ts';
import type { Values } from './values.ts';

export type { Lure, Values };

const NONE: readonly never[] = [];

/**
 * Weighs the choices of rules that a game's bot was not written for, by trying them. What it says depends only on the
 * set-up, on what the seat can see, and on the bot's dice. It reads those dice without drawing from them, so that a
 * game in which an offer is declined goes on just as one without the offer.
 */
export class Judge<T extends GameTypes> {
  readonly #lessons = new WeakMap<Edition<T>, Lessons>();

  /** `bot` is the game's own, for self-play. */
  constructor(
    private readonly values: Values<T>,
    private readonly bot: Bot<T>,
  ) {}

  /** What a turn's actions from such rules would gain the seat, the best first. The bot may keep some `toItself`. */
  actions(game: Game<T>, turn: BotTurn<T>, toItself: (choice: Choice) => boolean): readonly Weighed[] {
    const { actions } = strangersIn(game.edition);
    if (actions.size === 0) return NONE;
    const { decision } = turn;
    const choices = decision.choices?.filter((choice) => actions.has(choice.type) && !toItself(choice)) ?? [];
    return choices.length === 0 ? NONE : this.#trials(game, decision, turn.rng).weigh(game, decision, choices);
  }

  /** The answers to a question from such a rule, the best first. For any other question there are none. */
  answers(game: Game<T>, { decision, rng }: BotTurn<T>): readonly Weighed[] {
    if (!strangersIn(game.edition).questions.has(decision.kind)) return NONE;
    return this.#trials(game, decision, rng).answers(game, decision);
  }

  /** Where such rules make it worth a seat's while to go, or not to. */
  lures(game: Game<T>, seat: Seat): readonly Lure[] {
    const { actions, marking } = strangersIn(game.edition);
    return actions.size + marking.length === 0
      ? NONE
      : luresFor(this.values, this.#lessonsOf(game.edition), game, seat);
  }

  /** The best of some choices, from whatever rule. */
  among(turn: BotTurn<T>, choices: readonly Choice[]): Choice | undefined {
    const game = turn.imagine();
    return this.#trials(game, turn.decision, turn.rng, true).weigh(game, turn.decision, choices)[0]?.choice;
  }

  /** A seat's chance of winning, roughly, with the states of such rules taken into account. */
  appraise(game: Game<T>, seat: Seat): number {
    const chance = this.values.chance(game, seat);
    if (game.outcome || strangersIn(game.edition).rules.length === 0 || measuresOf(game, seat).size === 0)
      return chance;
    const { opening, weights } = this.#lessonsOf(game.edition);
    const lead = weighted(measuresOf(game, seat, opening), weights) / this.values.stake;
    const odds = 1 + 4 * Math.abs(lead) + 8 * lead * lead;
    return lead >= 0 ? (chance * odds) / (chance * odds + 1 - chance) : chance / (chance + (1 - chance) * odds);
  }

  /** One who `mustChoose` tries even what is guessed to do no good. */
  #trials({ edition }: Game<T>, { id }: Decision, rng: Rng, mustChoose = false): Trials<T> {
    const lessons = (): Lessons => ({
      ...this.#lessonsOf(edition),
      ...(mustChoose && { guessable: NO_LESSONS.guessable }),
    });
    return new Trials(this.values, lessons, Rng.from(`${rng.state.join()}/${id}`));
  }

  #lessonsOf(edition: Edition<T>): Lessons {
    let lessons = this.#lessons.get(edition);
    if (!lessons) {
      // The bot that plays meanwhile has none.
      this.#lessons.set(edition, NO_LESSONS);
      this.#lessons.set(edition, (lessons = learn(edition, this.values, this.bot)));
    }
    return lessons;
  }
}
