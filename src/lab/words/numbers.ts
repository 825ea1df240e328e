// The lab's figures as messages, so that each language writes its numbers in its own way.
import { msg, type Message } from '../../kernel/index.ts';
import type { Change } from '../changes.ts';
import type { MetricKind } from '../samples.ts';
import type { Metric } from '../simulation.ts';
import type { Interval } from '../statistics.ts';

export const showCount = (count: number): Message => msg('{count, number}', { count });

/** To the nearest whole per cent. */
export const showShare = (share: number): Message => msg('{share, number, percent}', { share });

function showDecimal(value: number, places: number): Message {
  return places === 1 ? msg('{value, number, ::.0}', { value }) : msg('{value, number, ::.00}', { value });
}

const placesFor = (kind: MetricKind, value: number): number => (kind === 'count' && Math.abs(value) < 10 ? 2 : 1);

export function showValue(kind: MetricKind, value: number): Message {
  if (kind === 'rate') return msg('{value, number, ::percent .0}', { value });
  return showDecimal(value, placesFor(kind, value));
}

/** A change, with its sign. That of a rate is in percentage points. */
function showChange(kind: MetricKind, change: number): Message {
  const [amount, places] = [Math.abs(change) * (kind === 'rate' ? 100 : 1), placesFor(kind, change)];
  const size = showDecimal(amount, places);
  if (Number(amount.toFixed(places)) === 0) return size;
  return change < 0 ? msg('−{size}', { size }) : msg('+{size}', { size });
}

function withInterval(figure: Message, { low, high }: Interval, show: (end: number) => Message): Message {
  if (!Number.isFinite(high)) return msg('{figure} (too few games for an interval)', { figure });
  return msg('{figure} ({low} to {high})', { figure, low: show(low), high: show(high) });
}

export function showMetric({ kind, value, ...interval }: Pick<Metric, 'kind' | 'value' | 'low' | 'high'>): Message {
  return withInterval(showValue(kind, value), interval, (end) => showValue(kind, end));
}

export function showDifference({ kind, difference, ...interval }: Change): Message {
  const change = showChange(kind, difference);
  const figure = kind === 'rate' ? msg('{change} points', { change }) : change;
  return withInterval(figure, interval, (end) => showChange(kind, end));
}
