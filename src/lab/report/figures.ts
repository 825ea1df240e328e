import { withoutRepeats } from '../changes.ts';
import type { ComparisonResult } from '../comparison.ts';
import type { Grid } from '../probes/probe.ts';
import type { SimulationResult } from '../simulation.ts';
import type { Heat } from '../trial.ts';
import type { Range } from '../tuning/knobs.ts';
import type { TuningResult } from '../tuning/tuning.ts';
import { differencePlot, grouped, heatPlot, lengthPlot, metricPlot, tuningPlot, type Canvas } from './plots.ts';

/** A captioned plot, for a report or for the app. */
export interface Figure {
  readonly caption: string;
  draw(canvas: Canvas): Element;
}

export const SIMULATION_KEY = 'Figures in brackets, and the lines through dots, are 95% intervals.';
export const COMPARISON_KEY =
  'Each dot is the figure with the rule on, less that with it off, and its line is the 95% interval. A filled dot is a detected change.';
export const TUNING_KEY =
  'The ring is the suggestion. Any grey dots are trials in which another number differs from the suggestion too.';

/** To a screen reader a plot is one picture, whose label gives its figures. */
function figure(caption: string, draw: Figure['draw']): Figure {
  return {
    caption,
    draw(canvas) {
      const plot = draw(canvas);
      plot.setAttribute('role', 'img');
      for (const part of plot.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
      return plot;
    },
  };
}

/** The heat maps of one set-up or more, keyed by what their captions add. Those of one layer share a scale. */
export function heatFigures(heats: Readonly<Record<string, Heat>>, grid: Grid | undefined): Figure[] {
  if (!grid) return [];
  const all = Object.values(heats);
  const layers = new Set(all.flatMap((heat) => Object.keys(heat)));
  return Object.entries(heats).flatMap(([suffix, heat]) =>
    [...layers].map((layer) => {
      const most = Math.max(...all.flatMap((each) => Object.values(each[layer] ?? {})));
      const draw: Figure['draw'] = (canvas) => heatPlot(canvas, layer + suffix, grid, heat[layer] ?? {}, most);
      return figure(`${layer}${suffix} (brighter is more)`, draw);
    }),
  );
}

export function simulationFigures(result: SimulationResult, grid: Grid | undefined): Figure[] {
  const groups = grouped(withoutRepeats(result.metrics)).filter(([, metrics]) => metrics.length > 1);
  return [
    ...heatFigures({ '': result.heat }, grid),
    figure('game length', (canvas) => lengthPlot(canvas, result.lengths)),
    ...groups.map(([caption, metrics]) => figure(caption, (canvas) => metricPlot(canvas, caption, metrics))),
  ];
}

export function comparisonFigures({ metrics }: ComparisonResult): Figure[] {
  return grouped(withoutRepeats(metrics)).map(([caption, changes]) =>
    figure(caption, (canvas) => differencePlot(canvas, caption, changes)),
  );
}

export function tuningFigures(ranges: readonly Range[], { aim, tried, best }: TuningResult): Figure[] {
  if (!aim || !best) return [];
  return ranges.map((range) => figure(range.title, (canvas) => tuningPlot(canvas, range, { aim, tried, best })));
}
