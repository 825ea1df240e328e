import { equal, type Message } from '../kernel/index.ts';
import { labelOf, partsOf } from './labels.ts';
import { LuckRemover, type LuckBySeat } from './luck.ts';
import { byMetric, Samples, type MetricKind } from './samples.ts';
import type { Metric } from './simulation.ts';
import { pairedRates, student, watchable, type Test } from './statistics.ts';
import { seatRate, type Trial } from './trial.ts';

/** One figure, off and on. The interval and `p` of a seat's win rate are taken with the luck of the dice removed. */
export interface Change extends Test {
  readonly name: string;
  readonly label: Message;
  readonly kind: MetricKind;
  readonly off: number;
  readonly on: number;
  readonly difference: number;
  /** The pairs of games that it is taken from. */
  readonly games: number;
}

/** The differences within pairs of games, figure by figure. */
export class Changes {
  games = 0;
  readonly #kinds = new Map<string, MetricKind>();
  readonly #off = new Samples();
  readonly #differences = new Samples();
  readonly #withoutLuck = new Samples();
  readonly #removers: LuckRemover[] = [];

  add(off: Trial, on: Trial, luck: LuckBySeat = []): void {
    this.games++;
    for (const [name, before] of Object.entries(off.rates)) {
      const after = on.rates[name];
      if (after !== undefined) this.#addPair(name, 'rate', before, after);
    }
    for (const name of Object.keys({ ...off.counts, ...on.counts })) {
      this.#addPair(name, 'count', off.counts[name] ?? 0, on.counts[name] ?? 0);
    }
    const differenceIn = (name: string): number => (on.rates[name] ?? 0) - (off.rates[name] ?? 0);
    luck.forEach((own, seat) => {
      const name = seatRate(seat);
      const left = (this.#removers[seat] ??= new LuckRemover()).remove(differenceIn(name), own);
      this.#withoutLuck.of(name).add(left);
      // Whether anyone wins goes with the first seat's luck, wholly so where all win together.
      if (seat === 0 && 'wins' in on.rates)
        this.#withoutLuck.of('wins').add(left + (differenceIn('wins') - differenceIn(name)));
    });
  }

  #addPair(name: string, kind: MetricKind, off: number, on: number): void {
    this.#kinds.set(name, kind);
    this.#off.of(name).add(off);
    this.#differences.of(name).add(on - off);
  }

  /** The half-width of the widest interval of a seat's win rate. */
  get margin(): number {
    const tests = [...this.#withoutLuck.values()].map(pairedRates);
    return tests.length === 0 ? Infinity : Math.max(...tests.map(({ low, high }) => (high - low) / 2));
  }

  /** `isWatched` widens the intervals, so that they hold at whatever moment someone chooses to stop. */
  table(isWatched: boolean): Change[] {
    const changes = [...this.#kinds].map(([name, kind]): Change => {
      const games = kind === 'rate' ? this.#off.of(name).count : this.games;
      const [off, change] = [this.#off.of(name).padded(games), this.#differences.of(name).padded(games)];
      const on = games === 0 ? 0 : (off.sum + change.sum) / games;
      const test = kind === 'rate' ? pairedRates(this.#withoutLuck.get(name) ?? change) : student(change);
      const interval = isWatched && watchable(test, games, kind === 'rate' ? 1 : Infinity);
      return {
        name,
        label: labelOf(name),
        kind,
        off: off.mean,
        on,
        difference: change.mean,
        ...test,
        ...interval,
        games,
      };
    });
    return changes.sort(byMetric);
  }
}

/** Where all win or lose together, each seat's win rate only repeats the share of games won, and is left out. */
export function withoutRepeats<Figure extends Change | Metric>(figures: readonly Figure[]): Figure[] {
  const valuesOf = (figure: Change | Metric): number[] =>
    'value' in figure ? [figure.value] : [figure.off, figure.on];
  const seats = figures.filter(({ name }) => partsOf(name).by === 'seat');
  const wins = figures.find(({ name }) => name === 'wins');
  const isShared = wins !== undefined && seats.every((seat) => equal(valuesOf(seat), valuesOf(wins)));
  return figures.filter((figure) => !(isShared && seats.includes(figure)));
}
