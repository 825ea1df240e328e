// Whether the members of a group, such as seats or spawns, win equally often.
import { withoutRepeats } from './changes.ts';
import { partsOf } from './labels.ts';
import type { Metric } from './simulation.ts';
import { wilson, type Interval } from './statistics.ts';

/** The best win rate less the worst. It is more than chance if `low` is above 0. */
export interface Gap extends Interval {
  readonly value: number;
  /** The members that are most surely above and below the rest. */
  readonly best: Metric;
  readonly worst: Metric;
}

/** The best of many is often just lucky, so each interval allows for how many members, in how many `groups`, there are. */
export function gapBetween(members: readonly Metric[], groups = 1): Gap {
  const among = members.length * groups;
  const widened = members.map((each) => ({ ...each, ...wilson({ count: each.games, mean: each.value }, among) }));
  const best = widened.reduce((a, b) => (b.low > a.low ? b : a));
  const worst = widened.reduce((a, b) => (b.high < a.high ? b : a));
  const values = members.map(({ value }) => value);
  return {
    value: Math.max(...values) - Math.min(...values),
    low: Math.max(0, best.low - worst.high),
    high: Math.max(...widened.map(({ high }) => high)) - Math.min(...widened.map(({ low }) => low)),
    best,
    worst,
  };
}

/** The gap within each group of two or more, by what its members differ in. */
export function gapsAmong(metrics: readonly Metric[]): Map<string, Gap> {
  const groups = new Map<string, Metric[]>();
  for (const metric of withoutRepeats(metrics)) {
    const group = partsOf(metric.name).by;
    if (group) groups.set(group, [...(groups.get(group) ?? []), metric]);
  }
  const several = [...groups].filter(([, members]) => members.length > 1);
  return new Map(several.map(([group, members]) => [group, gapBetween(members, groups.size)]));
}
