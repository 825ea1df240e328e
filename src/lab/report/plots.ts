import * as Plot from '@observablehq/plot';
import type { Difference } from '../comparison.ts';
import { memberOf, showDifference, showMetric, showName } from '../findings.ts';
import type { Grid } from '../probes/probe.ts';
import type { MetricKind } from '../samples.ts';
import type { Metric, SimulationResult } from '../simulation.ts';
import type { Aim } from '../tuning/aim.ts';
import type { Range } from '../tuning/knobs.ts';
import type { Best, Tried } from '../tuning/tuning.ts';

/** Where a plot is made, and how wide it may be. */
export interface Canvas {
  readonly document: Document;
  readonly width: number;
}

const ACCENT = '#e8590c';
const MUTED = '#8a8f98';
const ROW = 24;
/** The room that the name of a heat map's row or column takes. */
const RULER = 22;
const TEXT = { fontSize: '13px', fontFamily: 'inherit' };

const scaleOf = (kind: MetricKind | undefined): number => (kind === 'rate' ? 100 : 1);

const counted = (index: number): string => String(index + 1);
const wholeOnly = (tick: number): string => (Number.isInteger(tick) ? tick.toLocaleString('en') : '');

function rowsLayout(
  { document, width }: Canvas,
  rows: readonly { name: string }[],
  ariaLabel: string,
): Plot.PlotOptions {
  const marginLeft = Math.min(width / 2, 20 + 7 * Math.max(...rows.map((row) => memberOf(row).length)));
  const y = { domain: rows.map(memberOf), label: null, tickSize: 0, type: 'point' } as const;
  return {
    document,
    width,
    ariaLabel,
    marginLeft,
    marginTop: 4,
    marginBottom: 36,
    height: rows.length * ROW + 44,
    y,
    style: TEXT,
  };
}

/** Values with their intervals, all of one kind. */
export function metricPlot(canvas: Canvas, title: string, metrics: readonly Metric[]): Element {
  const kind = metrics[0]?.kind;
  const at = (key: 'value' | 'low' | 'high') => (metric: Metric) => metric[key] * scaleOf(kind);
  const summary = metrics.map((metric) => `${memberOf(metric)} ${showMetric(metric)}`).join('; ');
  return Plot.plot({
    ...rowsLayout(canvas, metrics, `${title}: ${summary}`),
    x: { label: kind === 'rate' ? '% of games' : 'per game', grid: true, zero: true, nice: true },
    marks: [
      Plot.ruleY(metrics, { y: memberOf, x1: at('low'), x2: at('high'), stroke: ACCENT, strokeWidth: 2 }),
      Plot.dot(metrics, { y: memberOf, x: at('value'), fill: ACCENT, r: 4 }),
    ],
  });
}

/** Differences with their intervals, all of one kind. A detected one is a filled dot, and any other a ring. */
export function differencePlot(canvas: Canvas, title: string, changes: readonly Difference[]): Element {
  const kind = changes[0]?.kind;
  const at = (key: 'difference' | 'low' | 'high') => (change: Difference) => change[key] * scaleOf(kind);
  const stroke = ({ detected }: Difference): string => (detected ? ACCENT : MUTED);
  const fill = ({ detected }: Difference): string => (detected ? ACCENT : 'none');
  const ends = changes.flatMap((change) => [at('low'), at('difference'), at('high')].map((end) => end(change)));
  const reach = Math.max(0.01, ...ends.filter(Number.isFinite).map(Math.abs));
  const summary = changes.map((change) => `${memberOf(change)} ${showDifference(change)}`).join('; ');
  return Plot.plot({
    ...rowsLayout(canvas, changes, `${title}: ${summary}`),
    x: {
      label: kind === 'rate' ? 'change, in points' : 'change per game',
      grid: true,
      domain: [-reach, reach],
      nice: true,
    },
    color: { type: 'identity' },
    marks: [
      Plot.ruleX([0]),
      Plot.ruleY(changes, { y: memberOf, x1: at('low'), x2: at('high'), stroke, strokeWidth: 2 }),
      Plot.dot(changes, { y: memberOf, x: at('difference'), stroke, fill, r: 4 }),
    ],
  });
}

export function lengthPlot({ document, width }: Canvas, lengths: SimulationResult['lengths']): Element {
  type Length = (typeof lengths)[number];
  const [x1, x2] = [-0.45, 0.45].map((side) => (length: Length) => length.rounds + side);
  return Plot.plot({
    ...{ document, width, height: 200, marginBottom: 36, marginTop: 28, style: TEXT },
    ariaLabel: `Games took from ${lengths[0]?.rounds} to ${lengths.at(-1)?.rounds} rounds.`,
    x: { label: 'rounds', tickFormat: wholeOnly, tickSize: 0 },
    y: { label: 'games', tickFormat: wholeOnly, tickSize: 0, grid: true },
    marks: [Plot.rectY(lengths, { x1, x2, y: 'games', fill: ACCENT }), Plot.ruleY([0])],
  });
}

/** The figure against one of the numbers that were varied. A line joins the trials in which the others are at their best. */
export function tuningPlot(
  { document, width }: Canvas,
  { name, title, from, to }: Range,
  { aim, tried, best }: { aim: Aim; tried: readonly Tried[]; best: Best },
): Element {
  const x = ({ values }: Tried): number | undefined => values[name];
  const at = (key: 'value' | 'low' | 'high') => (each: Tried) => each[key] * scaleOf(aim.kind);
  const line = tried.filter(({ values }) =>
    Object.entries(values).every(([other, value]) => other === name || value === best.values[other]),
  );
  const summary = line.map((each) => `at ${x(each)}, ${showMetric({ ...each, kind: aim.kind })}`).join('; ');
  const goal = [aim.value * scaleOf(aim.kind)];
  const ticks = to - from < 10 ? Array.from({ length: to - from + 1 }, (_, index) => from + index) : undefined;
  return Plot.plot({
    ...{ document, width, height: 220, marginBottom: 38, marginTop: 28, marginRight: 32, inset: 12, style: TEXT },
    ariaLabel: `${showName(aim)} against ${title}: ${summary}`,
    x: { label: null, domain: [from, to], ticks, tickFormat: wholeOnly },
    y: { label: aim.kind === 'rate' ? `${showName(aim)}, %` : showName(aim), grid: true, nice: true },
    marks: [
      Plot.ruleY(goal, { strokeDasharray: '4 4' }),
      Plot.text(goal, { y: Plot.identity, text: () => 'aim', frameAnchor: 'right', textAnchor: 'start', dx: 4 }),
      Plot.dot(tried, { x, y: at('value'), fill: MUTED, r: 2.5 }),
      Plot.ruleX(line, { x, y1: at('low'), y2: at('high'), stroke: ACCENT, strokeOpacity: 0.6, strokeWidth: 2 }),
      Plot.line(line, { x, y: at('value'), stroke: ACCENT }),
      Plot.dot(line, { x, y: at('value'), fill: ACCENT, r: 4 }),
      Plot.dot([best], { x, y: at('value'), r: 8, strokeWidth: 2 }),
    ],
  });
}

/** The brighter a cell, the higher its count. Each cell's exact figure is its tooltip. */
export function heatPlot(
  { document, width }: Canvas,
  title: string,
  grid: Grid,
  counts: Record<number, number>,
  most: number,
): Element {
  const cells = grid.cells.flatMap((kind, index) => {
    const count = counts[index] ?? 0;
    return kind
      ? [{ x: index % grid.width, y: Math.floor(index / grid.width), count, title: `${kind}: ${count}` }]
      : [];
  });
  const rows = grid.cells.length / grid.width;
  const side = Math.min((width - RULER) / grid.width, 56);
  const ruler = (length: number, tickFormat: (index: number) => string): Plot.ScaleOptions => {
    const domain = Array.from({ length }, (_, index) => index);
    const ticks = domain.filter((index) => index % Math.ceil(RULER / side) === 0);
    return { domain, ticks, tickFormat, tickSize: 0, tickPadding: 3, label: null };
  };
  return Plot.plot({
    ...{ document, width: RULER + side * grid.width, height: RULER + side * rows, style: TEXT },
    ...{ margin: 0, marginLeft: RULER, marginTop: RULER, padding: 0.04 },
    ariaLabel: `${title}, from 0 to ${Math.max(...cells.map(({ count }) => count))} in a cell.`,
    x: { ...ruler(grid.width, grid.columnName ?? counted), axis: 'top' },
    y: ruler(rows, counted),
    color: { scheme: 'inferno', type: 'sqrt', domain: [0, most] },
    marks: [Plot.cell(cells, { x: 'x', y: 'y', fill: 'count', title: 'title' })],
  });
}

/** Metrics in the groups that can share an axis. Counts with no group differ too much in size to share one. */
export function grouped<M extends { name: string; kind: MetricKind }>(metrics: readonly M[]): [string, M[]][] {
  const groups = new Map<string, M[]>();
  for (const metric of metrics) {
    const [, prefix] = /^(.*?): /.exec(metric.name) ?? [];
    const group = prefix
      ? prefix.replace(/^deaths$/, 'causes of death')
      : metric.kind === 'rate'
        ? 'outcomes'
        : metric.name;
    groups.set(group, [...(groups.get(group) ?? []), metric]);
  }
  return [...groups];
}
