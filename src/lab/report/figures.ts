import type { ComparisonResult } from '../comparison.ts';
import type { Grid } from '../probes/probe.ts';
import type { SimulationResult } from '../simulation.ts';
import { differencePlot, grouped, heatPlot, lengthPlot, metricPlot, type Canvas } from './plots.ts';

/** A captioned plot, for a report or for the app. */
export interface Figure {
  readonly caption: string;
  draw(canvas: Canvas): Element;
}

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

export function heatFigures({ heat }: SimulationResult, grid: Grid | undefined, suffix = ''): Figure[] {
  if (!grid) return [];
  return Object.entries(heat).map(([layer, counts]) =>
    figure(`${layer}${suffix} (brighter is more)`, (canvas) => heatPlot(canvas, layer, grid, counts)),
  );
}

export function simulationFigures(result: SimulationResult, grid: Grid | undefined): Figure[] {
  const groups = grouped(result.metrics).filter(([, metrics]) => metrics.length > 1);
  return [
    ...heatFigures(result, grid),
    figure('game length', (canvas) => lengthPlot(canvas, result.lengths)),
    ...groups.map(([caption, metrics]) => figure(caption, (canvas) => metricPlot(canvas, caption, metrics))),
  ];
}

export function comparisonFigures({ metrics }: ComparisonResult): Figure[] {
  return grouped(metrics).map(([caption, changes]) =>
    figure(caption, (canvas) => differencePlot(canvas, caption, changes)),
  );
}
