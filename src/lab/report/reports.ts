import { must, withOwnRules, type Setup } from '../../kernel/index.ts';
import { withoutRepeats } from '../changes.ts';
import type { Comparison, ComparisonResult, PartedPair } from '../comparison.ts';
import type { Contrast } from '../contrast.ts';
import {
  changeRow,
  comparisonFindings,
  conditions,
  countOfGames,
  isStanding,
  KEY_HEADINGS,
  keyRows,
  METHOD,
  partingInWords,
  showMetric,
  showName,
  simulationFindings,
  SWEEP_HEADINGS,
  sweepFindings,
  sweepRow,
  type Subject,
} from '../findings.ts';
import type { Simulation } from '../simulation.ts';
import { TUNING_METHOD, tuningFindings, tuningTable } from '../tuning/findings.ts';
import type { Tuning } from '../tuning/tuning.ts';
import {
  COMPARISON_KEY,
  comparisonFigures,
  heatFigures,
  SIMULATION_KEY,
  simulationFigures,
  TUNING_KEY,
  tuningFigures,
} from './figures.ts';
import { ReportPage, type Content } from './page.ts';

export interface ReportContext extends Subject {
  /** The address at which the app plays this game again. */
  link(setup: Setup, seed: string, step?: number): string;
  /** The address at which it shows both games of a pair. */
  pairLink(contrast: Contrast, pair: PartedPair): string;
}

const REPLAYS = 'Replays open in the Overrule app, so start it first with "overrule serve".';

function failureList(page: ReportPage, context: ReportContext, simulations: readonly Simulation[]): void {
  const failures = simulations.flatMap(({ ledger }) => ledger.failures);
  const items = failures.map(({ setup, seed, error }) => [
    page.tag('a', [seed], { href: context.link(setup, seed) }),
    `: ${error}`,
  ]);
  if (items.length > 0) page.section('Games that stopped with an error', page.list(items));
}

export function simulationReport(simulation: Simulation, context: ReportContext): string {
  const { setup, result } = simulation;
  const page = new ReportPage(`${context.definition.title}: ${countOfGames(result.games)}`);
  page.add(
    page.list(simulationFindings(result, context.definition, setup, context.probe), 'findings'),
    page.list([...conditions(context, setup), SIMULATION_KEY]),
  );
  page.section('Plots', page.figures(simulationFigures(result, context.probe?.grid(setup))));
  const replays = result.examples.map(({ label, seed }) => page.tag('a', [label], { href: context.link(setup, seed) }));
  page.section('Replays', page.tag('p', [REPLAYS]), page.list(replays));
  failureList(page, context, [simulation]);
  const played = Math.max(1, result.games - result.errors);
  const { rules } = withOwnRules(context.definition, setup.own);
  const fired = Object.entries(result.fired).map(([id, count]) => [
    id,
    count || rules.some((rule) => rule.id === id && isStanding(rule)) ? (count / played).toFixed(2) : 'never came up',
  ]);
  page.section('House rules', page.table(['Rule', 'Times fired in a game'], fired));
  const rows = withoutRepeats(result.metrics).map((each) => [showName(each), showMetric(each), String(each.games)]);
  page.add(page.folded('All figures', page.table(['Figure', 'Value', 'Games'], rows)));
  return page.html;
}

function differenceTable(page: ReportPage, { metrics }: ComparisonResult): Element {
  const rows = withoutRepeats(metrics).map((change): Content[] => [
    ...changeRow(change),
    change.detected ? page.tag('span', ['detected'], { class: 'flagged' }) : 'no detectable effect',
  ]);
  return page.table(['Figure', 'Off', 'On', 'Change', 'Verdict'], rows);
}

function replayPairs(
  page: ReportPage,
  context: ReportContext,
  contrast: Contrast,
  { examples, partings }: ComparisonResult,
): Element {
  const link = (side: 'on' | 'off', text: string, seed: string, step?: number): Element =>
    page.tag('a', [text], { href: context.link(contrast[side], seed, step) });
  return page.list([
    ...examples.map(({ label, seed, step }) => [
      link('on', label, seed, step),
      ', and ',
      link('off', 'the same seed without it', seed),
    ]),
    ...partings.map((pair) => [
      'Side by side: ',
      page.tag('a', [partingInWords(pair)], { href: context.pairLink(contrast, pair) }),
    ]),
  ]);
}

export function comparisonReport(comparison: Comparison, context: ReportContext): string {
  const [contrast, result] = [must(comparison.contrasts[0]), must(comparison.results[0])];
  const page = new ReportPage(`${context.definition.title}: ${contrast.title}`);
  page.add(
    page.list(comparisonFindings(contrast, result), 'findings'),
    page.table(KEY_HEADINGS, keyRows(result)),
    page.list([...conditions(context, contrast.on, contrast.off), METHOD]),
  );
  const [off = {}, on = {}] = comparison.simulations.map(({ result }) => result.heat);
  const heat = heatFigures({ ', off': off, ', on': on }, context.probe?.grid(contrast.on));
  if (heat.length > 0) page.section('Where', page.figures(heat));
  page.section('Replays', page.tag('p', [REPLAYS]), replayPairs(page, context, contrast, result));
  failureList(page, context, comparison.simulations);
  const plots = [page.tag('p', [COMPARISON_KEY]), page.figures(comparisonFigures(result))];
  page.add(page.folded('All figures, and their plots', differenceTable(page, result), ...plots));
  return page.html;
}

export function sweepReport(comparison: Comparison, context: ReportContext): string {
  const { contrasts, results } = comparison;
  const page = new ReportPage(`${context.definition.title}: what each house rule does`);
  const shared = new Set(contrasts.flatMap(({ on }) => conditions(context, on)));
  const rows = results
    .map(sweepRow)
    .map(([rule = '', ...rest]) => [page.tag('a', [rule], { href: `#${rule}` }), ...rest]);
  page.add(page.list(sweepFindings(results), 'findings'), page.table(SWEEP_HEADINGS, rows));
  page.add(page.list([...shared, METHOD, COMPARISON_KEY, REPLAYS]));
  contrasts.forEach((contrast, index) => {
    const result = must(results[index]);
    const detail = page.folded(
      'Plots, replays and all figures',
      page.figures(comparisonFigures(result)),
      replayPairs(page, context, contrast, result),
      differenceTable(page, result),
    );
    page.add(
      page.tag('h2', [contrast.title], { id: result.rule }),
      page.list(comparisonFindings(contrast, result)),
      page.table(KEY_HEADINGS, keyRows(result)),
      detail,
    );
  });
  failureList(page, context, comparison.simulations);
  return page.html;
}

export function tuningReport({ ranges, result, setup, simulations }: Tuning, context: ReportContext): string {
  const page = new ReportPage(`${context.definition.title}: ${ranges.map(({ title }) => title).join(', ')}`);
  const [headings = [], ...rows] = tuningTable(ranges, result);
  page.add(
    page.list(tuningFindings(ranges, result), 'findings'),
    page.figures(tuningFigures(ranges, result)),
    page.list([TUNING_KEY, ...conditions(context, setup), TUNING_METHOD]),
    page.table(headings, rows),
  );
  failureList(page, context, simulations);
  return page.html;
}
