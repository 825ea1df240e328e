import { equal, hash, msg, must, sum, worded, type Setup } from '../kernel/index.ts';
import { answerFrom, blurOf, MARGIN_OF_AN_ANSWER, type Answer } from './answer.ts';
import type { ArmResult } from './batch.ts';
import { Changes, type Change } from './changes.ts';
import { changedRules, type Contrast } from './contrast.ts';
import type { Moment, Pair, Pairing, Parting } from './pairing.ts';
import { Simulation, type Example, type Metric } from './simulation.ts';
import { ALPHA, holm } from './statistics.ts';
import type { Study } from './study.ts';
import { isCounter, type Trial } from './trial.ts';

const MOST_PARTINGS_KEPT = 3;

export interface Difference extends Change {
  /** `p`, corrected for every figure of every rule in the run. */
  readonly adjustedP: number;
  readonly detected: boolean;
}

export type Verdict = 'effect' | 'no detectable effect' | 'never came up';

/** Each is a number of games. A rule that gives players no choice is offered and taken wherever it acts. */
export interface Use {
  /** One of its actions or questions was put to a player. */
  readonly offered: number;
  /** A player took the action, or gave another answer than the default. */
  readonly taken: number;
  /** The pair parted: a choice, the board or the result differed. */
  readonly changed: number;
}

/** A pair of games worth watching side by side. `recordTrial` plays either again from the seed. */
export interface PartedPair {
  readonly seed: string;
  readonly parting: Parting;
  /** In the game that has the rule. */
  readonly uses: readonly Moment[];
  /** Whether other seats won. */
  readonly isDecisive: boolean;
}

/** A data rule's own counter, at the end of a game. A side without the rule has none. */
export interface Counter extends Pick<Metric, 'name' | 'label'> {
  readonly off?: Metric;
  readonly on?: Metric;
}

export interface ComparisonResult {
  readonly rule: string;
  readonly mode: string;
  readonly games: number;
  /** The seeds on which either game threw. They are left out of the metrics. */
  readonly errors: number;
  readonly answer: Answer;
  readonly use: Use;
  /** Whether the rule gives players an action or a question. */
  readonly isChoice: boolean;
  readonly verdict: Verdict;
  readonly alsoOff: readonly string[];
  /** The games in which it fired, or that went differently for it. An action that was only offered does not count. */
  readonly cameUp: number;
  /** The games in which a bot took an action that it adds, if it adds any. */
  readonly taken?: number;
  /** The games in which it was stopped for passing a limit. */
  readonly stopped: number;
  readonly metrics: readonly Difference[];
  readonly counters: readonly Counter[];
  readonly examples: readonly Example[];
  /** The first few pairs that parted, preferring those in which the rule was used and the winner changed. */
  readonly partings: readonly PartedPair[];
}

const interestOf = ({ uses, isDecisive }: PartedPair): number => 2 * Number(uses.length > 0) + Number(isDecisive);

/** All the pairs of one contrast. */
class Tally {
  games = 0;
  errors = 0;
  cameUp = 0;
  taken: number | undefined;
  stopped = 0;
  isChoice = false;
  busiest: { seed: string; firings: number; firstUse?: Moment } = { seed: '', firings: 0 };
  partings: PartedPair[] = [];
  readonly use = { offered: 0, taken: 0, changed: 0 };
  readonly overAll = new Changes();
  readonly overChanged = new Changes();

  constructor(
    readonly contrast: Contrast,
    readonly pair: Pair,
  ) {}

  add(off: Trial, on: Trial, pairing: Pairing): void {
    this.games++;
    if (off.error !== undefined || on.error !== undefined) return void this.errors++;
    this.overAll.add(off, on, pairing.luck);
    this.#addUse(off, on, pairing);
    const { rules } = this.pair;
    const taken = rules.flatMap((id) => on.taken?.[id] ?? off.taken?.[id] ?? []);
    if (taken.length > 0) this.taken = (this.taken ?? 0) + Number(sum(taken) > 0);
    if (rules.some((id) => on.stopped?.includes(id) || off.stopped?.includes(id))) this.stopped++;
    const firings = sum(rules.map((id) => on.taken?.[id] ?? on.fired[id] ?? off.taken?.[id] ?? off.fired[id] ?? 0));
    if (firings > 0 || pairing.parting) this.cameUp++;
    if (firings > this.busiest.firings) this.busiest = { seed: on.seed, firings, firstUse: pairing.uses[0] };
  }

  /** Whether win rates are known to within `margin`, and the other key figures well enough for a size. */
  isSettled(margin: number): boolean {
    const { overAll, errors, games } = this;
    const mostBlur = Math.max(1, margin / MARGIN_OF_AN_ANSWER);
    // More games that throw would tell nothing.
    if (errors === games) return true;
    return overAll.margin <= margin && blurOf(overAll.table(false)) < mostBlur;
  }

  #addUse(off: Trial, on: Trial, { parting, isChoice, isOffered, uses }: Pairing): void {
    this.isChoice = isChoice;
    if (isOffered) this.use.offered++;
    if (isChoice ? uses.length > 0 : isOffered) this.use.taken++;
    if (!parting) return;
    this.use.changed++;
    this.overChanged.add(off, on);
    const parted = { seed: on.seed, parting, uses, isDecisive: !equal(off.winners, on.winners) };
    this.partings = [...this.partings, parted]
      .sort((a, b) => interestOf(b) - interestOf(a))
      .slice(0, MOST_PARTINGS_KEPT);
  }
}

function countersOf(off: readonly Metric[], on: readonly Metric[]): Counter[] {
  const counters = new Map(
    [...off, ...on].filter(({ name }) => isCounter(name)).map(({ name, label }) => [name, label]),
  );
  return [...counters].map(([name, label]) => {
    const isIt = (metric: Metric): boolean => metric.name === name;
    return { name, label, off: off.find(isIt), on: on.find(isIt) };
  });
}

/** Plays the same seeds on both sides of each contrast. A set-up that several share is played once. */
export class Comparison implements Study {
  readonly arms: readonly Setup[];
  /** Each set-up's own figures, in the order of `arms`. */
  readonly simulations: readonly Simulation[];
  isWatched = false;
  readonly #tallies: readonly Tally[];
  #open: readonly Tally[];

  constructor(readonly contrasts: readonly Contrast[]) {
    const arms = new Map(contrasts.flatMap(({ off, on }) => [off, on]).map((setup) => [hash(setup), setup]));
    const indexOf = (setup: Setup): number => [...arms.keys()].indexOf(hash(setup));
    this.arms = [...arms.values()];
    this.simulations = this.arms.map((setup) => new Simulation(setup));
    this.#tallies = this.#open = contrasts.map(
      (each) => new Tally(each, { off: indexOf(each.off), on: indexOf(each.on), rules: changedRules(each) }),
    );
  }

  get pairs(): Pair[] {
    return this.#open.map(({ pair }) => pair);
  }

  add(results: readonly ArmResult[]): void {
    // A batch that was sent before a contrast was settled still has its games, which must not count.
    for (const arm of new Set(this.pairs.flatMap(({ off, on }) => [off, on])))
      this.simulations[arm]?.add([results[arm]]);
    for (const tally of this.#open) {
      const [off, on] = [must(results[tally.pair.off]), must(results[tally.pair.on])];
      must(on.pairings?.[tally.pair.off]).forEach((pairing, game) =>
        tally.add(must(off.trials[game]), must(on.trials[game]), pairing),
      );
    }
  }

  settle(margin: number): boolean {
    this.#open = this.#open.filter((tally) => !tally.isSettled(margin));
    return this.#open.length === 0;
  }

  get results(): ComparisonResult[] {
    const isWatched = (tally: Tally): boolean => this.isWatched && this.#open.includes(tally);
    const tables = this.#tallies.map((tally) => tally.overAll.table(isWatched(tally)));
    const adjusted = holm(tables.flat().map(({ p }) => p));
    return this.#tallies.map((tally, index) => {
      const overAll = must(tables[index]);
      const metrics = overAll.map((metric) => {
        const adjustedP = must(adjusted.shift());
        return { ...metric, adjustedP, detected: adjustedP < ALPHA };
      });
      const { contrast, pair, games, errors, use, isChoice, cameUp, taken, stopped, busiest, partings } = tally;
      const { rule, title, alsoOff } = contrast;
      const overChanged = tally.overChanged.table(isWatched(tally));
      const answer = answerFrom({ title, games: games - errors, changed: use.changed, overAll, overChanged });
      // Other numbers or cards are in force in every game, even if none turns on them.
      const quiet =
        cameUp === 0 && equal(contrast.on.content, contrast.off.content) ? 'never came up' : 'no detectable effect';
      const [off, on] = [must(this.simulations[pair.off]).result, must(this.simulations[pair.on]).result];
      const examples = on.examples.slice(0, 3);
      const label = msg('Where it fired most: {count, plural, one {once} other {# times}}', { count: busiest.firings });
      if (busiest.firings > 0) examples.push(worded({ label, seed: busiest.seed, step: busiest.firstUse?.decision }));
      return {
        rule,
        mode: contrast.on.mode,
        games,
        errors,
        answer: { ...answer, ...worded({ text: answer.text }) },
        use: { ...use },
        isChoice,
        verdict: metrics.some(({ detected }) => detected) ? 'effect' : quiet,
        alsoOff,
        cameUp,
        taken,
        stopped,
        metrics,
        counters: countersOf(off.metrics, on.metrics),
        examples,
        partings,
      };
    });
  }
}
