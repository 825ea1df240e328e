import { equal, hash, msg, must, sum, worded, type Message, type Setup } from '../kernel/index.ts';
import type { ArmResult } from './batch.ts';
import { changedRules, type Contrast } from './contrast.ts';
import { labelOf } from './labels.ts';
import { byMetric, Samples, type MetricKind } from './samples.ts';
import { Simulation, type Example } from './simulation.ts';
import { ALPHA, holm, pairedRates, student, type Test } from './statistics.ts';
import type { Study } from './study.ts';
import type { Trial } from './trial.ts';

export interface Difference extends Test {
  readonly name: string;
  readonly label: Message;
  readonly kind: MetricKind;
  readonly off: number;
  readonly on: number;
  readonly difference: number;
  /** The pairs of games that it is taken from. */
  readonly games: number;
  /** `p`, corrected for every figure of every rule in the run. */
  readonly adjustedP: number;
  readonly detected: boolean;
}

export type Verdict = 'effect' | 'no detectable effect' | 'never came up';

export interface ComparisonResult {
  readonly rule: string;
  readonly mode: string;
  readonly games: number;
  /** The seeds on which either game threw. They are left out of the metrics. */
  readonly errors: number;
  readonly verdict: Verdict;
  readonly alsoOff: readonly string[];
  /** The games in which it fired, or that went differently for it. An action that was only offered does not count. */
  readonly cameUp: number;
  /** The games in which a bot took an action that it adds, if it adds any. */
  readonly taken?: number;
  /** The games in which it was stopped for passing a limit. */
  readonly stopped: number;
  readonly metrics: readonly Difference[];
  readonly examples: readonly Example[];
}

type Uncorrected = Omit<Difference, 'adjustedP' | 'detected'>;

/** The paired differences of one contrast. */
class Pairs {
  games = 0;
  errors = 0;
  cameUp = 0;
  taken: number | undefined;
  stopped = 0;
  busiest = { seed: '', firings: 0 };
  readonly #changed: readonly string[];
  readonly #kinds = new Map<string, MetricKind>();
  readonly #off = new Samples();
  readonly #differences = new Samples();

  constructor(readonly contrast: Contrast) {
    this.#changed = changedRules(contrast);
  }

  add(off: Trial, on: Trial): void {
    this.games++;
    if (off.error !== undefined || on.error !== undefined) return void this.errors++;
    for (const [name, before] of Object.entries(off.rates)) {
      const after = on.rates[name];
      if (after !== undefined) this.#addPair(name, 'rate', before, after);
    }
    for (const name of Object.keys({ ...off.counts, ...on.counts })) {
      this.#addPair(name, 'count', off.counts[name] ?? 0, on.counts[name] ?? 0);
    }
    const taken = this.#changed.flatMap((id) => on.taken?.[id] ?? off.taken?.[id] ?? []);
    if (taken.length > 0) this.taken = (this.taken ?? 0) + Number(sum(taken) > 0);
    if (this.#changed.some((id) => on.stopped?.includes(id) || off.stopped?.includes(id))) this.stopped++;
    const firings = sum(
      this.#changed.map((id) => on.taken?.[id] ?? on.fired[id] ?? off.taken?.[id] ?? off.fired[id] ?? 0),
    );
    if (firings > 0 || !equal([off.rates, off.counts], [on.rates, on.counts])) this.cameUp++;
    if (firings > this.busiest.firings) this.busiest = { seed: on.seed, firings };
  }

  #addPair(name: string, kind: MetricKind, off: number, on: number): void {
    this.#kinds.set(name, kind);
    this.#off.of(name).add(off);
    this.#differences.of(name).add(on - off);
  }

  get metrics(): Uncorrected[] {
    const metrics = [...this.#kinds].map(([name, kind]): Uncorrected => {
      const games = kind === 'rate' ? this.#off.of(name).count : this.games - this.errors;
      const [off, change] = [this.#off.of(name).padded(games), this.#differences.of(name).padded(games)];
      const on = games === 0 ? 0 : (off.sum + change.sum) / games;
      const test = kind === 'rate' ? pairedRates(change) : student(change);
      return { name, label: labelOf(name), kind, off: off.mean, on, difference: change.mean, ...test, games };
    });
    return metrics.sort(byMetric);
  }
}

/** Plays the same seeds on both sides of each contrast. A set-up that several share is played once. */
export class Comparison implements Study {
  readonly arms: readonly Setup[];
  /** Each set-up's own figures, in the order of `arms`. */
  readonly simulations: readonly Simulation[];
  readonly #pairs: readonly { pairs: Pairs; off: number; on: number }[];

  constructor(readonly contrasts: readonly Contrast[]) {
    const arms = new Map(contrasts.flatMap(({ off, on }) => [off, on]).map((setup) => [hash(setup), setup]));
    const indexOf = (setup: Setup): number => [...arms.keys()].indexOf(hash(setup));
    this.arms = [...arms.values()];
    this.simulations = this.arms.map((setup) => new Simulation(setup));
    this.#pairs = contrasts.map((each) => ({ pairs: new Pairs(each), off: indexOf(each.off), on: indexOf(each.on) }));
  }

  add(results: readonly ArmResult[]): void {
    this.simulations.forEach((simulation, arm) => simulation.add([results[arm]]));
    for (const { pairs, off, on } of this.#pairs) {
      must(results[off]).trials.forEach((trial, game) => pairs.add(trial, must(results[on]?.trials[game])));
    }
  }

  get results(): ComparisonResult[] {
    const tables = this.#pairs.map(({ pairs }) => pairs.metrics);
    const adjusted = holm(tables.flat().map(({ p }) => p));
    return this.#pairs.map(({ pairs, on }, index) => {
      const metrics = must(tables[index]).map((metric) => {
        const adjustedP = must(adjusted.shift());
        return { ...metric, adjustedP, detected: adjustedP < ALPHA };
      });
      const { contrast, games, errors, cameUp, taken, stopped, busiest } = pairs;
      // Other numbers or cards are in force in every game, even if none turns on them.
      const quiet =
        cameUp === 0 && equal(contrast.on.content, contrast.off.content) ? 'never came up' : 'no detectable effect';
      const verdict = metrics.some(({ detected }) => detected) ? 'effect' : quiet;
      const examples = must(this.simulations[on]).result.examples.slice(0, 3);
      const label = msg('Where it fired most: {count, plural, one {once} other {# times}}', { count: busiest.firings });
      if (busiest.firings > 0) examples.push(worded({ label, seed: busiest.seed }));
      const { rule, alsoOff } = contrast;
      return {
        rule,
        mode: contrast.on.mode,
        games,
        errors,
        verdict,
        alsoOff,
        cameUp,
        taken,
        stopped,
        metrics,
        examples,
      };
    });
  }
}
