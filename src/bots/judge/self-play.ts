// A few quick games, in which one seat now and then makes an unfamiliar rule's choice to see what comes of it.
import { clone, equal, Game, must, randomChoice, Rng, sum } from '../../kernel/index.ts';
import type { Bot, Choice, Decision, Edition, GameTypes, Seat } from '../../kernel/index.ts';
import type { Lessons } from './lessons.ts';
import { changeIn, measuresOf, statesOf, type RuleStates } from './measures.ts';
import { markedFor, placesOffering, ROUNDS_HELD, sentTo, worthOfHolding } from './places.ts';
import { fitWeights, type Row } from './regression.ts';
import { make, pausing, settle, withStates } from './steps.ts';
import { sortOf, strangersIn } from './strangers.ts';
import { ripen } from './trials.ts';
import { Twins, type Pursuit } from './twins.ts';
import { gainOf, type Values } from './values.ts';

/** In decisions. It is a count, not a time, so the lessons are the same on any machine. */
const MOST_WORK = 2500;
const MOST_GAMES = 10;
/** Of a rule without a state there are only places to learn, and so many games show whether it has any. */
const FIRST_LOOK = 2;
/** How often each thing is studied in a game. */
const MOST_STUDIES = 3;
/** A chance to study is taken one time in so many, which spreads the studies through a game. */
const RARITY = 3;
/** The sort of a change that no rule's own choice made. */
const IN_PASSING = 'in passing';
/** The least share of the stake that is worth a journey. */
const JOURNEY = 0.03;
/** How many bad guesses must have been borne out, before the next are believed. */
const BORNE_OUT = 4;
/** The share of them that may have been wrong, as when luck turned a poor choice to good. */
const FLUKES = 1 / 8;

const rowOf = (name: string, gain: number): Row => ({ measures: new Map([[name, 1]]), gain });

class SelfPlay<T extends GameTypes> {
  readonly #rng = Rng.from('self-play');
  readonly #twins: Twins<T>;
  readonly #rows = { states: [] as Row[], errands: [] as Row[], markers: [] as Row[] };
  readonly #sorts = new Set<string>();
  readonly #ripening = new Set<string>();
  /** By sort, what came of the choices that were guessed to do no good. */
  readonly #doubted = new Map<string, number[]>();
  /** How often each thing has been studied in this game. */
  readonly #studies = new Map<string, number>();
  #opening: RuleStates = {};

  constructor(
    private readonly edition: Edition<T>,
    private readonly values: Values<T>,
    bot: Bot<T>,
  ) {
    this.#twins = new Twins(values, bot, this.#rng);
  }

  learn(): Lessons {
    const { states, errands, markers } = this.#rows;
    const hasState = strangersIn(this.edition).rules.some(({ code }) => code.state !== undefined);
    for (let index = 0; index < MOST_GAMES && this.#twins.work < MOST_WORK; index++) {
      if (index >= FIRST_LOOK && !hasState && errands.length + markers.length === 0) break;
      attempt(() => this.#play(index));
    }
    const isVain = (gains: number[]): boolean =>
      gains.length >= BORNE_OUT && gains.filter((gain) => gain > 0).length <= FLUKES * gains.length;
    return {
      opening: this.#opening,
      // A measure carries over to other choices and to a search, so it is believed sooner than a sort is.
      weights: fitWeights(states, (name) => (this.#sorts.has(name) ? 4 : 0.5)),
      ripening: this.#ripening,
      guessable: new Set([...this.#doubted].flatMap(([sort, gains]) => (isVain(gains) ? sort : []))),
      errands: new Map([...fitWeights(errands, () => 0.5)].filter(([, gain]) => gain > JOURNEY * this.values.stake)),
      markers: new Map([...fitWeights(markers, () => 0.5)].filter(([, gain]) => gain !== 0)),
    };
  }

  #play(index: number): void {
    const game = pausing(Game.start(this.edition, `self-play/${index}`), this.values.turn);
    const seat = index % game.seats.length;
    this.#studies.clear();
    if (index === 0) this.#opening = clone(statesOf(game));
    while (!game.outcome && this.#twins.work < MOST_WORK) {
      const decision = must(game.decisions[0]);
      if (decision.seat === seat && decision.kind === this.values.turn) attempt(() => this.#travel(game, seat));
      const own = decision.seat === seat ? this.#ruleChoice(game, decision) : undefined;
      if (own && this.#isDue(sortOf(decision, own))) {
        this.#study(game, decision, own, false);
        continue;
      }
      const earlier = this.#isDue(IN_PASSING) ? clone(statesOf(game)) : undefined;
      make(game, decision, this.#twins.usualChoice(game, decision));
      if (earlier) attempt(() => this.#follow(game, earlier, { seat, sort: IN_PASSING, stays: false, uses: 1 }));
    }
  }

  #isDue(subject: string): boolean {
    return (this.#studies.get(subject) ?? 0) < MOST_STUDIES && this.#rng.int(RARITY) === 0;
  }

  #count(subject: string): number {
    const times = (this.#studies.get(subject) ?? 0) + 1;
    this.#studies.set(subject, times);
    return times;
  }

  #ruleChoice(game: Game<T>, decision: Decision): Choice | undefined {
    if (strangersIn(this.edition).questions.has(decision.kind)) return randomChoice(game, decision, this.#rng);
    const offers = this.#twins.offers(game, decision);
    return offers.length > 0 ? this.#rng.pick(offers) : undefined;
  }

  /** Tries, on copies, the places that the bot might never come to by itself. */
  #travel(game: Game<T>, seat: Seat): void {
    const { values } = this;
    for (const type of strangersIn(this.edition).actions) {
      if (!this.#isDue(type)) continue;
      this.#count(type);
      this.#twins.charge(1);
      const places = placesOffering(values, game, seat, type);
      const there = places.length > 0 ? sentTo(values, game, seat, this.#rng.pick(places)) : undefined;
      const decision = there?.decisions.find((open) => open.seat === seat);
      const choices = decision?.choices?.filter((choice) => choice.type === type) ?? [];
      if (!there || !decision || choices.length === 0) continue;
      this.#rows.errands.push(rowOf(type, this.#study(there, decision, this.#rng.pick(choices), true)));
    }
    const marked = markedFor(values, game, seat);
    const one = marked.length > 0 ? this.#rng.pick(marked) : undefined;
    if (!one || !this.#isDue(one.kind) || !values.placesWhere(game, seat, () => true).includes(one.place)) return;
    this.#count(one.kind);
    this.#twins.charge(2 * ROUNDS_HELD);
    this.#rows.markers.push(rowOf(one.kind, worthOfHolding(values, game, seat, one)));
  }

  /** Makes a rule's choice, with any answers at random, and gives all that it gains. */
  #study(game: Game<T>, decision: Decision, choice: Choice, stays: boolean): number {
    const { values } = this;
    const { seat } = decision;
    const { questions } = strangersIn(this.edition);
    const sort = sortOf(decision, choice);
    const before = game.clone();
    const [guess] = values.guesses(game, decision, [choice]);
    this.#sorts.add(sort);
    this.#twins.charge(1);
    make(game, decision, choice);
    settle(game, values.turn, (_game, next) =>
      questions.has(next.kind) ? randomChoice(game, next, this.#rng) : next.default,
    );
    // What is done on a copy is no step towards anything in the game itself.
    const pursuit = { seat, sort, stays, uses: stays ? 1 : this.#count(sort) };
    const later = attempt(() => this.#follow(game, statesOf(before), pursuit)) ?? 0;
    const gain = gainOf(values, before, game, seat) + later;
    if (guess !== undefined && guess <= 0) this.#doubted.set(sort, [...(this.#doubted.get(sort) ?? []), gain]);
    return gain;
  }

  /** Notes what the change in rules' states since `earlier` comes to, and gives the pursuer's part. */
  #follow(game: Game<T>, earlier: RuleStates, pursuit: Pursuit): number {
    const { seat, sort } = pursuit;
    if (game.decisions[0]?.kind !== this.values.turn || equal(earlier, statesOf(game))) return 0;
    const undone = withStates(game, earlier);
    const changes = game.seats.map((each) =>
      changeIn(measuresOf(undone, each, this.#opening), measuresOf(game, each, this.#opening)),
    );
    if (sort === IN_PASSING) {
      if (sum(changes.map(({ size }) => size)) === 0) return 0;
      this.#count(sort);
    } else {
      must(changes[seat]).set(sort, 1);
      this.#twins.charge(2);
      const ripened = ripen(this.values, game, earlier, seat);
      if (ripened !== undefined) {
        this.#ripening.add(sort);
        return ripened;
      }
    }
    const gains = this.#twins.follow(game.clone(), undone, pursuit);
    changes.forEach((measures, each) => this.#rows.states.push({ measures, gain: must(gains[each]) }));
    return must(gains[seat]);
  }
}

/**
 * A rule may throw on a state that it could never have reached, and that study then teaches nothing. A true fault
 * shows itself in real play, where it is reported with the game that it spoilt.
 */
function attempt<V>(study: () => V): V | undefined {
  try {
    return study();
  } catch {
    return undefined;
  }
}

/** What a set-up's unfamiliar rules are worth. It depends on the set-up alone. */
export function learn<T extends GameTypes>(edition: Edition<T>, values: Values<T>, bot: Bot<T>): Lessons {
  return new SelfPlay(edition, values, bot).learn();
}
