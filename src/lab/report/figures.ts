import { msg, type Message, type Text } from '../../kernel/index.ts';
import { withoutRepeats } from '../changes.ts';
import type { ComparisonResult } from '../comparison.ts';
import { nameOf } from '../labels.ts';
import type { Grid } from '../probes/probe.ts';
import type { SimulationResult } from '../simulation.ts';
import type { Heat } from '../trial.ts';
import type { Range } from '../tuning/knobs.ts';
import type { TuningResult } from '../tuning/tuning.ts';
import { differencePlot, grouped, heatPlot, lengthPlot, metricPlot, tuningPlot, type Canvas } from './plots.ts';

/** A captioned plot, for a report or for the app. */
export interface Figure {
  readonly caption: Text;
  draw(canvas: Canvas): Element;
}

export const SIMULATION_KEY: Message = msg('Figures in brackets, and the lines through dots, are 95% intervals.');
export const COMPARISON_KEY: Message = msg(
  'Each dot is the figure with the rule on, less that with it off, and its line is the 95% interval. A filled dot is a detected change.',
);
export const TUNING_KEY: Message = msg(
  'The ring is the suggestion. Any grey dots are trials in which another number differs from the suggestion too.',
);

/** To a screen reader a plot is one picture, whose label gives its figures. */
function figure(caption: Text, draw: Figure['draw']): Figure {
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

/** The heat maps of one set-up, or of the named sides of a comparison. Those of one layer share a scale. */
export function heatFigures(sides: readonly { heat: Heat; name?: Text }[], grid: Grid | undefined): Figure[] {
  if (!grid) return [];
  const layers = new Set(sides.flatMap(({ heat }) => Object.keys(heat)));
  return sides.flatMap(({ heat, name }) =>
    [...layers].map((layer) => {
      const most = Math.max(...sides.flatMap((side) => Object.values(side.heat[layer] ?? {})));
      const title = name ? msg('{name}: {layer}', { name, layer: nameOf(layer) }) : nameOf(layer);
      const draw: Figure['draw'] = (canvas) => heatPlot(canvas, title, grid, heat[layer] ?? {}, most);
      return figure(msg('{title} (brighter is more)', { title }), draw);
    }),
  );
}

export function simulationFigures(result: SimulationResult, grid: Grid | undefined): Figure[] {
  const groups = grouped(withoutRepeats(result.metrics)).filter(([, metrics]) => metrics.length > 1);
  return [
    ...heatFigures([result], grid),
    figure(msg('game length'), (canvas) => lengthPlot(canvas, result.lengths)),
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
