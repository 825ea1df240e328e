import { Sample } from './statistics.ts';

/** Rates are shares from 0 to 1; counts are amounts for each game. */
export type MetricKind = 'rate' | 'count';

const FIRST = ['wins', 'rounds', 'draws', 'decisions'];
const rank = (name: string): number => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);

/** The order of a report: the headline figures, and then each group together. */
export function byMetric({ name: a }: { name: string }, { name: b }: { name: string }): number {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(4, '0'));
  return rank(a) - rank(b) || (padded(a) < padded(b) ? -1 : 1);
}

/** A sample for each name, made when it is first wanted. */
export class Samples extends Map<string, Sample> {
  of(name: string): Sample {
    const sample = this.get(name) ?? new Sample();
    this.set(name, sample);
    return sample;
  }

  get sums(): Record<string, number> {
    return Object.fromEntries([...this].map(([name, { sum }]) => [name, sum]));
  }

  add(values: Readonly<Record<string, number>>): void {
    for (const [name, value] of Object.entries(values)) this.of(name).add(value);
  }
}
