// The figure that a tuning is after, and the value that it should have.
import { didYouMean, InputError, msg, quote, type Message } from '../../kernel/index.ts';
import { gapBetween } from '../fairness.ts';
import { labelOf, nameOf, partsOf } from '../labels.ts';
import type { MetricKind } from '../samples.ts';
import type { Metric } from '../simulation.ts';
import type { Interval } from '../statistics.ts';

/** As it was typed. Whether the game has such a figure, and of what kind, is known only from play. */
export interface AskedAim {
  readonly metric: string;
  readonly value: number | 'even';
  readonly isPercent: boolean;
}

export interface Aim {
  /** A figure's name, or a plural such as `seats` for the gap between the best and worst win rates among those. */
  readonly metric: string;
  readonly label: Message;
  readonly kind: MetricKind;
  readonly value: number;
  readonly isGap: boolean;
}

export interface Reading extends Interval {
  readonly value: number;
}

const plain = (name: string): string => name.toLowerCase().replaceAll(/[\s_-]/g, '');

/** What `simulate` calls these figures elsewhere in its JSON. */
const OTHER_NAMES = new Map([
  ['winrate', 'wins'],
  ['meanrounds', 'rounds'],
]);

/** Reads `METRIC=VALUE`, such as `wins=45%`, `rounds=8` or `seats=even`. */
export function readAim(text: string): AskedAim {
  const [, metric = '', number, percent] = /^([^=]+)=\s*(?:even|(\d{0,9}\.?\d{1,9})\s*(%)?)\s*$/i.exec(text) ?? [];
  if (metric.trim() === '')
    throw new InputError(`The aim ${quote(text)} should be like wins=45%, rounds=8 or seats=even.`);
  return { metric: metric.trim(), value: number ? Number(number) : 'even', isPercent: percent !== undefined };
}

function gapName({ name }: Metric): string | undefined {
  const { by } = partsOf(name);
  return by && `${by}s`;
}

function figuresAmong(metrics: readonly Metric[]): Omit<Aim, 'value'>[] {
  return metrics.flatMap((each) => {
    const figure = { metric: each.name, label: labelOf(each.name), kind: each.kind, isGap: false };
    const metric = gapName(each);
    if (!metric) return figure;
    const label = msg('gap between the best and the worst {figure}', { figure: nameOf(partsOf(each.name).group) });
    return [figure, { metric, label, kind: each.kind, isGap: true }];
  });
}

/** The aim, once some games have shown what is measured. A rate may be given as 45%, 45 or 0.45. */
export function aimAmong(metrics: readonly Metric[], { metric, value, isPercent }: AskedAim): Aim {
  const figures = figuresAmong(metrics);
  const wanted = OTHER_NAMES.get(plain(metric)) ?? plain(metric);
  const figure = figures.find((each) => plain(each.metric) === wanted);
  if (!figure) {
    const names = new Set(
      figures.map((each) => each.metric).filter((name) => name.includes(':') === metric.includes(':')),
    );
    throw new InputError(
      msg('These games have no figure {name} to aim at. {hint}', {
        name: quote(metric),
        hint: didYouMean(metric, [...names]),
      }),
    );
  }
  if (value === 'even') {
    if (figure.isGap) return { ...figure, value: 0 };
    throw new InputError('Only win rates can be even, as in seats=even or teams=even.');
  }
  if (figure.kind === 'count') {
    if (isPercent) throw new InputError(`The aim for ${figure.metric} is a number for each game, not a percentage.`);
    return { ...figure, value };
  }
  if (value > 100) throw new InputError(`The aim for ${figure.metric} must be from 0% to 100%.`);
  return { ...figure, value: isPercent || value > 1 ? value / 100 : value };
}

/** A count that no game spoke of is 0. Such a rate could be anything. */
export function readingOf({ metric, kind, isGap }: Aim, metrics: readonly Metric[]): Reading {
  const members = metrics.filter((each) => (isGap ? gapName(each) : each.name) === metric);
  const [first] = members;
  if (!first) return { value: 0, low: 0, high: kind === 'rate' ? 1 : 0 };
  const { value, low, high } = isGap ? gapBetween(members) : first;
  return { value, low, high };
}
