import { msg, worded, type HasMessages, type Message, type Setup, type Text } from '../kernel/index.ts';
import type { ArmResult } from './batch.ts';
import { labelOf } from './labels.ts';
import { byMetric, Samples, type MetricKind } from './samples.ts';
import { student, wilson, type Interval } from './statistics.ts';
import { Ledger, type Study } from './study.ts';
import { addHeat, seatRate, type Heat, type Trial } from './trial.ts';

export interface Metric extends Interval {
  readonly name: string;
  readonly label: Message;
  readonly kind: MetricKind;
  readonly value: number;
  /** The games that it is taken from. */
  readonly games: number;
}

/** A game worth watching. */
export interface Example extends HasMessages {
  readonly label: string;
  readonly seed: string;
  /** Where to open it, if not at its start. */
  readonly step?: number;
}

export interface SimulationResult {
  readonly games: number;
  readonly decisions: number;
  readonly errors: number;
  readonly hash: string;
  readonly meanRounds: number;
  readonly seats: readonly ({ readonly winRate: number } & Interval)[];
  readonly fired: Readonly<Record<string, number>>;
  /** For each rule that adds actions, how often bots took one. */
  readonly taken: Readonly<Record<string, number>>;
  /** For each data rule that was ever stopped for passing a limit, in how many games. */
  readonly stopped: Readonly<Record<string, number>>;
  readonly metrics: readonly Metric[];
  /** How many games took each number of rounds. */
  readonly lengths: readonly { readonly rounds: number; readonly games: number }[];
  readonly heat: Heat;
  readonly examples: readonly Example[];
}

const LENGTH_LABELS = {
  typical: (rounds: number) => msg('A typical game: {rounds, plural, one {# round} other {# rounds}}', { rounds }),
  shortest: (rounds: number) => msg('The shortest: {rounds, plural, one {# round} other {# rounds}}', { rounds }),
  longest: (rounds: number) => msg('The longest: {rounds, plural, one {# round} other {# rounds}}', { rounds }),
};

/** An example's label, to be worded in any language. */
export const captionOf = ({ label, messages }: Example): Text => messages?.label ?? label;

/** Many games under one set-up. */
export class Simulation implements Study {
  readonly arms: readonly [Setup];
  readonly ledger = new Ledger();
  readonly #rates = new Samples();
  readonly #counts = new Samples();
  readonly #fired = new Samples();
  readonly #taken = new Samples();
  readonly #stopped = new Samples();
  readonly #heat: Heat = {};
  readonly #lengths = new Map<number, { games: number; seed: string }>();
  #wildest: Trial | undefined;
  /** The games that ended without an error. */
  #finished = 0;

  constructor(readonly setup: Setup) {
    this.arms = [setup];
  }

  add([result]: readonly (ArmResult | undefined)[]): void {
    for (const trial of result?.trials ?? []) this.#addTrial(trial);
    for (const [layer, cells] of Object.entries(result?.heat ?? {})) {
      for (const [cell, amount] of Object.entries(cells)) addHeat(this.#heat, layer, Number(cell), amount);
    }
  }

  #addTrial(trial: Trial): void {
    this.ledger.add(trial, this.setup);
    if (trial.error !== undefined) return;
    this.#finished++;
    this.#rates.add(trial.rates);
    this.#counts.add(trial.counts);
    this.#counts.add(trial.counters ?? {});
    this.#fired.add(trial.fired);
    this.#taken.add(trial.taken ?? {});
    for (const id of trial.stopped ?? []) this.#stopped.of(id).add(1);
    const rounds = trial.counts.rounds ?? 0;
    const { games, seed } = this.#lengths.get(rounds) ?? { games: 0, seed: trial.seed };
    this.#lengths.set(rounds, { games: games + 1, seed });
    if ((trial.counts['lead changes'] ?? 0) > (this.#wildest?.counts['lead changes'] ?? 0)) this.#wildest = trial;
  }

  get result(): SimulationResult {
    const { decisions, errors, hash } = this.ledger;
    const lengths = [...this.#lengths]
      .map(([rounds, each]) => ({ rounds, ...each }))
      .sort((a, b) => a.rounds - b.rounds);
    const seats = this.setup.seats.map((_, seat) => this.#rates.of(seatRate(seat)));
    return {
      games: this.#finished + errors,
      decisions,
      errors,
      hash,
      meanRounds: this.#counts.of('rounds').mean,
      seats: seats.map((sample) => ({ winRate: sample.mean, ...wilson(sample) })),
      fired: Object.fromEntries(
        Object.keys(this.setup.rules)
          .sort()
          .map((id) => [id, this.#fired.of(id).sum]),
      ),
      taken: this.#taken.sums,
      stopped: this.#stopped.sums,
      metrics: this.#metrics(),
      lengths: lengths.map(({ rounds, games }) => ({ rounds, games })),
      heat: Object.fromEntries(Object.entries(this.#heat).sort(([a], [b]) => (a < b ? -1 : 1))),
      examples: this.#examples(lengths),
    };
  }

  #metrics(): Metric[] {
    const rates = [...this.#rates].map(([name, sample]): Metric => {
      return { name, label: labelOf(name), kind: 'rate', value: sample.mean, ...wilson(sample), games: sample.count };
    });
    const counts = [...this.#counts].map(([name, sparse]): Metric => {
      const sample = sparse.padded(this.#finished);
      const { low, high } = student(sample);
      return {
        name,
        label: labelOf(name),
        kind: 'count',
        value: sample.mean,
        low: Math.max(0, low),
        high,
        games: sample.count,
      };
    });
    return [...rates, ...counts].sort(byMetric);
  }

  #examples(lengths: readonly { rounds: number; games: number; seed: string }[]): Example[] {
    let shorter = 0;
    const median = lengths.find(({ games }) => (shorter += games) >= this.#finished / 2);
    const wildest = this.#wildest;
    const byLength = [
      [median, LENGTH_LABELS.typical],
      [lengths[0], LENGTH_LABELS.shortest],
      [lengths.at(-1), LENGTH_LABELS.longest],
    ] as const;
    const examples = byLength.flatMap(([game, label]) => (game ? { label: label(game.rounds), seed: game.seed } : []));
    if (wildest) {
      const label = msg('The most lead changes: {count}', { count: wildest.counts['lead changes'] ?? 0 });
      examples.push({ label, seed: wildest.seed });
    }
    return examples.map((example) => worded(example));
  }
}
