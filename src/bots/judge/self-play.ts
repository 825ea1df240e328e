// Learns what the state of a rule is worth. A few dozen wins and losses are far too noisy to show that. So wherever the
// state changes, the game goes on in two copies with the same dice and choices, one with the change undone. They stay
// alike until the change tells, and what then parts them is its worth.
import {
  clone,
  equal,
  Game,
  must,
  randomChoice,
  Refusal,
  Rng,
  type Bot,
  type Choice,
  type Decision,
  type Edition,
  type GameTypes,
  type Seat,
} from '../../kernel/index.ts';
import { changeIn, measuresOf, statesOf, type RuleStates } from './measures.ts';
import { fitWeights, type Row } from './regression.ts';
import { make, pausing, settle, withStates } from './steps.ts';
import { sortOf, strangersIn } from './strangers.ts';
import { isAlike, ripen, Trials, type Lessons } from './trials.ts';
import { gainOf, type Values } from './values.ts';

/** The budget, in decisions. It is a count, not a time, so the lessons are the same on any machine. */
const MOST_DECISIONS = 5000;
/** What trying one choice on a copy is counted as. */
const TRIAL = 8;
const MOST_GAMES = 12;
const MOST_FOLLOWED = 400;
/** How often each sort of choice is studied in a game. */
const MOST_STUDIES = 3;
/** An offer is taken up one time in so many, which spreads the studies through a game. */
const RARITY = 3;
/** A use that is saved for a later round may never be wanted. */
const SAVED = 0.5;
/** The sort of a change that no rule's own choice made. */
const IN_PASSING = 'in passing';

export const NO_LESSONS: Lessons = { opening: {}, weights: new Map(), ripening: new Set() };

/** A seat that keeps making one sort of choice, and how often it has. */
interface Habit {
  readonly seat: Seat;
  readonly sort: string;
  uses: number;
}

class SelfPlay<T extends GameTypes> {
  readonly #rng = Rng.from('self-play');
  readonly #rows: Row[] = [];
  readonly #sorts = new Set<string>();
  readonly #ripening = new Set<string>();
  readonly #trials: Trials<T>;
  #opening: RuleStates = {};
  #budget = MOST_DECISIONS;

  constructor(
    private readonly edition: Edition<T>,
    private readonly values: Values<T>,
    private readonly bot: Bot<T>,
  ) {
    this.#trials = new Trials(values, () => NO_LESSONS, this.#rng);
  }

  learn(): Lessons {
    for (let index = 0; index < MOST_GAMES && this.#budget > 0; index++) attempt(() => this.#play(index));
    // A measure carries over to other choices and to a search, so it is believed sooner than a sort is.
    const weights = fitWeights(this.#rows, (name) => (this.#sorts.has(name) ? 4 : 0.5));
    return { opening: this.#opening, weights, ripening: this.#ripening };
  }

  /** Plays a game in which one seat now and then makes a rule's choice. */
  #play(index: number): void {
    const game = pausing(Game.start(this.edition, `self-play/${index}`), this.values.turn);
    const seat = index % game.seats.length;
    const studies = new Map<string, number>();
    if (index === 0) this.#opening = clone(statesOf(game));
    while (!game.outcome && this.#budget-- > 0) {
      const decision = must(game.decisions[0]);
      const own = decision.seat === seat ? this.#ruleChoice(game, decision) : undefined;
      const isDue = (sort: string): boolean => (studies.get(sort) ?? 0) < MOST_STUDIES && this.#rng.int(RARITY) === 0;
      const choice = own && isDue(sortOf(decision, own)) ? own : undefined;
      const sort = choice ? sortOf(decision, choice) : IN_PASSING;
      if (!choice && !isDue(sort)) {
        make(game, decision, this.#usualChoice(game, decision));
        continue;
      }
      const earlier = clone(statesOf(game));
      make(game, decision, choice ?? this.#usualChoice(game, decision));
      if (choice) this.#settleAtRandom(game);
      const uses = (studies.get(sort) ?? 0) + 1;
      if (this.#study(game, earlier, { seat, sort, uses: choice ? uses : 1 })) studies.set(sort, uses);
    }
  }

  #settleAtRandom(game: Game<T>): void {
    const { questions } = strangersIn(this.edition);
    settle(game, this.values.turn, (_game, next) =>
      questions.has(next.kind) ? randomChoice(game, next, this.#rng) : next.default,
    );
  }

  #ruleChoice(game: Game<T>, decision: Decision): Choice | undefined {
    if (strangersIn(this.edition).questions.has(decision.kind)) return randomChoice(game, decision, this.#rng);
    const offered = this.#offers(decision);
    return offered.length > 0 ? this.#rng.pick(offered) : undefined;
  }

  #offers({ kind, choices = [] }: Decision): Choice[] {
    const { actions } = strangersIn(this.edition);
    return kind === this.values.turn ? choices.filter(({ type }) => actions.has(type)) : [];
  }

  /** What the game's bot does when it leaves the rules' choices alone. */
  #usualChoice(game: Game<T>, decision: Decision): Choice {
    const { actions, questions } = strangersIn(this.edition);
    if (questions.has(decision.kind)) return decision.default;
    const choices =
      decision.kind === this.values.turn
        ? decision.choices?.filter(({ type }) => !actions.has(type))
        : decision.choices;
    return this.bot.choose({ decision: { ...decision, choices }, rng: this.#rng, imagine: () => game });
  }

  /** Notes what the change since `earlier` comes to, and says whether there was one to study. */
  #study(game: Game<T>, earlier: RuleStates, habit: Habit): boolean {
    const { seat, sort } = habit;
    if (game.decisions[0]?.kind !== this.values.turn || equal(earlier, statesOf(game))) return false;
    const undone = withStates(game, earlier);
    const changes = game.seats.map((each) =>
      changeIn(measuresOf(undone, each, this.#opening), measuresOf(game, each, this.#opening)),
    );
    if (sort === IN_PASSING && changes.every(({ size }) => size === 0)) return false;
    attempt(() => {
      if (sort !== IN_PASSING) {
        this.#sorts.add(sort);
        must(changes[seat]).set(sort, 1);
        this.#budget -= 2 * TRIAL;
        if (ripen(this.values, game, earlier, seat) !== undefined) return void this.#ripening.add(sort);
      }
      const gains = this.#follow(game.clone(), undone, habit);
      changes.forEach((measures, each) => this.#rows.push({ measures, gain: gains[each] ?? 0 }));
    });
    return true;
  }

  /** Plays two games in step until they part, and gives what each seat has gained in the first. */
  #follow(kept: Game<T>, undone: Game<T>, habit: Habit): number[] {
    const { definition } = this.edition;
    const round = definition.round(kept);
    for (let step = 0; step < MOST_FOLLOWED; step++) {
      this.#budget -= 2;
      if (kept.decisions[0]?.kind !== undone.decisions[0]?.kind) {
        for (const game of [kept, undone]) this.#trials.settle(game, game.decisions[0]?.seat ?? habit.seat);
      }
      const [decision, twin] = [kept.decisions[0], undone.decisions[0]];
      // A win or a new offer is owed to all the steps that led to it.
      if (!decision || !twin) return this.#gains(undone, kept, 1 / habit.uses);
      if (decision.kind === this.values.turn) {
        if (!isAlike(kept, undone)) return this.#gains(undone, kept, 1);
        if (equal(statesOf(kept), statesOf(undone))) break;
        if (this.#takesExtra(kept, decision, twin)) return this.#gains(undone, kept, 1 / habit.uses);
        const isLater = definition.round(kept) > round;
        if (isLater && this.#takesExtra(undone, twin, decision)) return this.#gains(undone, kept, SAVED);
      }
      const choice = this.#habitualChoice(decision, habit) ?? this.#usualChoice(kept, decision);
      make(kept, decision, choice);
      if (undone.choose(twin, choice) instanceof Refusal) make(undone, twin, this.#usualChoice(undone, twin));
    }
    return [];
  }

  #habitualChoice(decision: Decision, habit: Habit): Choice | undefined {
    if (decision.seat !== habit.seat) return undefined;
    const alike = decision.choices?.filter((choice) => sortOf(decision, choice) === habit.sort) ?? [];
    if (alike.length === 0) return undefined;
    habit.uses++;
    return this.#rng.pick(alike);
  }

  /** Takes the best action that is on offer in this game and not in its twin, if that does any good. */
  #takesExtra(game: Game<T>, decision: Decision, twin: Decision): boolean {
    const extra = this.#offers(decision).filter(({ type }) => !twin.choices?.some((other) => other.type === type));
    if (extra.length === 0) return false;
    this.#budget -= TRIAL;
    const [best] = this.#trials.weigh(game, decision, [this.#rng.pick(extra)], 1);
    if (!best || best.worth <= 0) return false;
    make(game, decision, best.choice);
    this.#trials.settle(game, decision.seat);
    return true;
  }

  #gains(before: Game<T>, after: Game<T>, share: number): number[] {
    return after.seats.map((seat) => share * gainOf(this.values, before, after, seat));
  }
}

/** A rule may throw on a state that it could never have reached, or be at fault. That game teaches nothing. */
function attempt(play: () => void): void {
  try {
    play();
  } catch {
    // A true fault shows itself in real play, where it can be reported with the game that it spoilt.
  }
}

/** What the states of a set-up's rules are worth. It depends on the set-up alone. */
export function learn<T extends GameTypes>(edition: Edition<T>, values: Values<T>, bot: Bot<T>): Lessons {
  return new SelfPlay(edition, values, bot).learn();
}
