import * as Plot from '@observablehq/plot';
import { msg, type Language, type Message, type Text } from '../../kernel/index.ts';
import type { Difference } from '../comparison.ts';
import { memberOf, nameOf, partsOf } from '../labels.ts';
import type { Grid } from '../probes/probe.ts';
import type { MetricKind } from '../samples.ts';
import type { Metric, SimulationResult } from '../simulation.ts';
import type { Aim } from '../tuning/aim.ts';
import type { Range } from '../tuning/knobs.ts';
import type { Best, Tried } from '../tuning/tuning.ts';
import { showDifference, showMetric } from '../words/numbers.ts';

/** Where a plot is made, how wide it may be, and the language of its words. */
export interface Canvas {
  readonly document: Document;
  readonly width: number;
  readonly language: Language;
}

const ACCENT = '#e8590c';
const MUTED = '#8a8f98';
const ROW = 24;
/** The room that the name of a heat map's row or column takes. */
const RULER = 22;
const TEXT = { fontSize: '13px', fontFamily: 'inherit' };

const scaleOf = (kind: MetricKind | undefined): number => (kind === 'rate' ? 100 : 1);

const counted = (index: number): string => String(index + 1);
const wholeIn =
  ({ locale }: Language) =>
  (tick: number): string =>
    Number.isInteger(tick) ? tick.toLocaleString(locale) : '';
const memberIn =
  (language: Language) =>
  (row: { name: string }): string =>
    language.word(memberOf(row));

/** What a screen reader is told of a plot: its title, and each row with its figure. */
function summary(language: Language, title: Text, rows: readonly (readonly Text[])[]): string {
  const told = rows.map((row) => row.map((cell) => language.word(cell)).join(' '));
  return `${language.word(title)}: ${told.join('; ')}`;
}

function rowsLayout(
  { document, width, language }: Canvas,
  rows: readonly { name: string }[],
  ariaLabel: string,
): Plot.PlotOptions {
  const domain = rows.map(memberIn(language));
  const marginLeft = Math.min(width / 2, 20 + 7 * Math.max(...domain.map(({ length }) => length)));
  const y = { domain, label: null, tickSize: 0, type: 'point' } as const;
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
export function metricPlot(canvas: Canvas, title: Text, metrics: readonly Metric[]): Element {
  const { language } = canvas;
  const [kind, y] = [metrics[0]?.kind, memberIn(language)];
  const at = (key: 'value' | 'low' | 'high') => (metric: Metric) => metric[key] * scaleOf(kind);
  const rows = metrics.map((metric) => [memberOf(metric), showMetric(metric)]);
  return Plot.plot({
    ...rowsLayout(canvas, metrics, summary(language, title, rows)),
    x: {
      label: language.word(kind === 'rate' ? msg('% of games') : msg('per game')),
      grid: true,
      zero: true,
      nice: true,
    },
    marks: [
      Plot.ruleY(metrics, { y, x1: at('low'), x2: at('high'), stroke: ACCENT, strokeWidth: 2 }),
      Plot.dot(metrics, { y, x: at('value'), fill: ACCENT, r: 4 }),
    ],
  });
}

/** Differences with their intervals, all of one kind. A detected one is a filled dot, and any other a ring. */
export function differencePlot(canvas: Canvas, title: Text, changes: readonly Difference[]): Element {
  const { language } = canvas;
  const [kind, y] = [changes[0]?.kind, memberIn(language)];
  const at = (key: 'difference' | 'low' | 'high') => (change: Difference) => change[key] * scaleOf(kind);
  const stroke = ({ detected }: Difference): string => (detected ? ACCENT : MUTED);
  const fill = ({ detected }: Difference): string => (detected ? ACCENT : 'none');
  const ends = changes.flatMap((change) => [at('low'), at('difference'), at('high')].map((end) => end(change)));
  const reach = Math.max(0.01, ...ends.filter(Number.isFinite).map(Math.abs));
  const rows = changes.map((change) => [memberOf(change), showDifference(change)]);
  return Plot.plot({
    ...rowsLayout(canvas, changes, summary(language, title, rows)),
    x: {
      label: language.word(kind === 'rate' ? msg('change, in points') : msg('change per game')),
      grid: true,
      domain: [-reach, reach],
      nice: true,
    },
    color: { type: 'identity' },
    marks: [
      Plot.ruleX([0]),
      Plot.ruleY(changes, { y, x1: at('low'), x2: at('high'), stroke, strokeWidth: 2 }),
      Plot.dot(changes, { y, x: at('difference'), stroke, fill, r: 4 }),
    ],
  });
}

export function lengthPlot({ document, width, language }: Canvas, lengths: SimulationResult['lengths']): Element {
  type Length = (typeof lengths)[number];
  const [x1, x2] = [-0.45, 0.45].map((side) => (length: Length) => length.rounds + side);
  return Plot.plot({
    ...{ document, width, height: 200, marginBottom: 36, marginTop: 28, style: TEXT },
    ariaLabel: language.word(
      msg('Games took from {least} to {most, plural, one {# round} other {# rounds}}.', {
        least: lengths[0]?.rounds ?? 0,
        most: lengths.at(-1)?.rounds ?? 0,
      }),
    ),
    x: { label: language.word(msg('rounds')), tickFormat: wholeIn(language), tickSize: 0 },
    y: { label: language.word(msg('games')), tickFormat: wholeIn(language), tickSize: 0, grid: true },
    marks: [Plot.rectY(lengths, { x1, x2, y: 'games', fill: ACCENT }), Plot.ruleY([0])],
  });
}

/** The figure against one of the numbers that were varied. A line joins the trials in which the others are at their best. */
export function tuningPlot(
  { document, width, language }: Canvas,
  { name, title, from, to }: Range,
  { aim, tried, best }: { aim: Aim; tried: readonly Tried[]; best: Best },
): Element {
  const x = ({ values }: Tried): number | undefined => values[name];
  const at = (key: 'value' | 'low' | 'high') => (each: Tried) => each[key] * scaleOf(aim.kind);
  const line = tried.filter(({ values }) =>
    Object.entries(values).every(([other, value]) => other === name || value === best.values[other]),
  );
  const rows = line.map((each) => [`${x(each)} →`, showMetric({ ...each, kind: aim.kind })]);
  const label = language.word(aim.label);
  const goal = [aim.value * scaleOf(aim.kind)];
  const ticks = to - from < 10 ? Array.from({ length: to - from + 1 }, (_, index) => from + index) : undefined;
  return Plot.plot({
    ...{ document, width, height: 220, marginBottom: 38, marginTop: 28, marginRight: 32, inset: 12, style: TEXT },
    ariaLabel: summary(language, msg('{figure} against {title}', { figure: aim.label, title }), rows),
    x: { label: null, domain: [from, to], ticks, tickFormat: wholeIn(language) },
    y: { label: aim.kind === 'rate' ? `${label}, %` : label, grid: true, nice: true },
    marks: [
      Plot.ruleY(goal, { strokeDasharray: '4 4' }),
      Plot.text(goal, {
        y: Plot.identity,
        text: () => language.word(msg('aim')),
        frameAnchor: 'right',
        textAnchor: 'start',
        dx: 4,
      }),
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
  { document, width, language }: Canvas,
  title: Text,
  grid: Grid,
  counts: Record<number, number>,
  most: number,
): Element {
  const cells = grid.cells.flatMap((name, index) => {
    const count = counts[index] ?? 0;
    const place = { x: index % grid.width, y: Math.floor(index / grid.width) };
    return name ? [{ ...place, count, title: `${language.word(name)}: ${count}` }] : [];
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
    ariaLabel: language.word(
      msg('{title}, from 0 to {most, number} in a cell.', {
        title,
        most: Math.max(...cells.map(({ count }) => count)),
      }),
    ),
    x: { ...ruler(grid.width, grid.columnName ?? counted), axis: 'top' },
    y: ruler(rows, counted),
    color: { scheme: 'inferno', type: 'sqrt', domain: [0, most] },
    marks: [Plot.cell(cells, { x: 'x', y: 'y', fill: 'count', title: 'title' })],
  });
}

/** Metrics in the groups that can share an axis, with their captions. Counts with no group differ too much in size. */
export function grouped<M extends { name: string; kind: MetricKind }>(metrics: readonly M[]): [Text, M[]][] {
  const captionOf = ({ name, kind }: M): Message => {
    const { group, member } = partsOf(name);
    if (member === undefined) return kind === 'rate' ? msg('outcomes') : nameOf(name);
    return group === 'deaths' ? msg('causes of death') : nameOf(group);
  };
  const groups = new Map<string, [Text, M[]]>();
  for (const metric of metrics) {
    const caption = captionOf(metric);
    groups.set(caption.msgid, [caption, [...(groups.get(caption.msgid)?.[1] ?? []), metric]]);
  }
  return [...groups.values()];
}
