import jStat from 'jstat';

export const ALPHA = 0.05;
const Z = jStat.normal.inv(1 - ALPHA / 2, 0, 1);
/** Past this, t is as good as normal, and jStat's series stops short of it and gives chances above 1. */
const MOST_DEGREES = 100_000;

/** All that is kept of a series of values, however long it is. */
export class Sample {
  count = 0;
  sum = 0;
  squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  /** The same sample with zeros added, up to `count` values. */
  padded(count: number): Sample {
    return Object.assign(new Sample(), this, { count });
  }

  get mean(): number {
    return this.count === 0 ? 0 : this.sum / this.count;
  }
}

/** A 95% interval. One value says nothing of the spread, so the interval of its mean has no ends. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface Test extends Interval {
  /** The chance of a difference this far from zero, were there truly none. */
  readonly p: number;
}

/** Wilson's score interval for a rate. For one `among` several, it is widened so that 95% of the time all hold. */
export function wilson({ count, mean }: Pick<Sample, 'count' | 'mean'>, among = 1): Interval {
  if (count === 0) return { low: 0, high: 1 };
  const z = jStat.normal.inv(1 - ALPHA / 2 / among, 0, 1);
  const shrink = 1 + z ** 2 / count;
  const centre = (mean + z ** 2 / (2 * count)) / shrink;
  const margin = (z * Math.sqrt((mean * (1 - mean)) / count + z ** 2 / (4 * count ** 2))) / shrink;
  return { low: mean === 0 ? 0 : centre - margin, high: mean === 1 ? 1 : centre + margin };
}

/** It is slow to find, and all the figures of a table want the same one. */
let lastT = { degrees: 0, value: 0 };

function criticalT(degrees: number): number {
  if (degrees !== lastT.degrees) lastT = { degrees, value: jStat.studentt.inv(1 - ALPHA / 2, degrees) };
  return lastT.value;
}

/** Student's interval for a mean. Given the differences within pairs, it is the paired interval. */
export function student({ count, mean, squares }: Sample): Test {
  if (count < 2) return { low: -Infinity, high: Infinity, p: 1 };
  const error = Math.sqrt(Math.max(0, squares - count * mean ** 2) / (count - 1) / count);
  // With no spread there is no t. If every pair differs alike, that is a sign test.
  if (error === 0) return { low: mean, high: mean, p: mean === 0 ? 1 : 2 ** (1 - count) };
  const degrees = Math.min(count - 1, MOST_DEGREES);
  const margin = criticalT(degrees) * error;
  return { low: mean - margin, high: mean + margin, p: 2 * jStat.studentt.cdf(-Math.abs(mean) / error, degrees) };
}

/**
 * Agresti and Min's interval for the difference of two paired rates, given the differences within pairs. It adds half
 * a pair to each of the four outcomes, so it stays honest when few pairs disagree.
 */
export function pairedRates({ count, sum, squares }: Sample): Test {
  const pairs = count + 2;
  const centre = sum / pairs;
  const error = Math.sqrt(squares + 1 - sum ** 2 / pairs) / pairs;
  const [low, high] = [Math.max(-1, centre - Z * error), Math.min(1, centre + Z * error)];
  return { low, high, p: 2 * jStat.normal.cdf(-Math.abs(centre) / error, 0, 1) };
}

/** Sets where a watchable interval is at its tightest: near 500 games. */
const GAMES_OF_DOUBT = 60;

/**
 * Widens an interval into an asymptotic confidence sequence (Waudby-Smith and others), which holds at every number of
 * games at once. Neither end goes further from zero than `most`.
 */
export function watchable({ low, high }: Interval, games: number, most: number): Interval {
  if (!Number.isFinite(high)) return { low, high };
  const weight = Math.max(1, games) / GAMES_OF_DOUBT;
  const z = Math.sqrt((1 + 1 / weight) * Math.log((weight + 1) / ALPHA ** 2));
  const [centre, margin] = [(low + high) / 2, ((high - low) / 2) * (z / Z)];
  return { low: Math.max(-most, centre - margin), high: Math.min(most, centre + margin) };
}

/** Holm's correction. Flagging adjusted values below `ALPHA` makes any false flag at all no likelier than that. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let floor = 0;
  [...ps.entries()]
    .sort(([, a], [, b]) => a - b)
    .forEach(([index, p], rank) => {
      floor = Math.max(floor, Math.min(1, p * (ps.length - rank)));
      adjusted[index] = floor;
    });
  return adjusted;
}

/** Enough games to know a rate, or the difference of two, to within `margin` either way, whatever the rates are. */
export function gamesForMargin(margin: number, of: 'rate' | 'difference'): number {
  // At worst, each game of a pair is won just when the other is lost.
  const variance = of === 'rate' ? 0.25 : 1;
  return Math.ceil((Z ** 2 * variance) / margin ** 2);
}
