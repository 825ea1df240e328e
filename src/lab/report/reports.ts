import { listed, msg, must, withOwnRules } from '../../kernel/index.ts';
import type { Language, Setup, Text } from '../../kernel/index.ts';
import { withoutRepeats } from '../changes.ts';
import type { Comparison, ComparisonResult, PartedPair } from '../comparison.ts';
import type { Contrast } from '../contrast.ts';
import { captionOf, type Simulation } from '../simulation.ts';
import { TUNING_METHOD, tuningFindings, tuningTable } from '../tuning/findings.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { comparisonFindings, fullTable, keyTable, METHOD, OFF_AND_ON, partingInWords } from '../words/comparison.ts';
import { conditions, type Subject } from '../words/conditions.ts';
import { showCount, showMetric, showValue } from '../words/numbers.ts';
import { isStanding, simulationFindings } from '../words/simulation.ts';
import { SWEEP_HEADINGS, sweepFindings, sweepRow } from '../words/sweep.ts';
import {
  COMPARISON_KEY,
  comparisonFigures,
  heatFigures,
  SIMULATION_KEY,
  simulationFigures,
  TUNING_KEY,
  tuningFigures,
} from './figures.ts';
import { ReportPage } from './page.ts';

export interface ReportContext extends Subject {
  readonly language: Language;
  /** The address at which the app plays this game again. */
  link(setup: Setup, seed: string, step?: number): string;
  /** The address at which it shows both games of a pair. */
  pairLink(contrast: Contrast, pair: PartedPair): string;
}

const REPLAYS = msg('Replays open in the Overrule app, so start it first with "overrule serve".');

const pageAbout = (subject: Text, { definition, language }: ReportContext): ReportPage =>
  new ReportPage(msg('{game}: {subject}', { game: definition.title, subject }), language);

function failureList(page: ReportPage, context: ReportContext, simulations: readonly Simulation[]): void {
  const failures = simulations.flatMap(({ ledger }) => ledger.failures);
  const items = failures.map(({ setup, seed, error }) => [
    page.tag('a', [seed], { href: context.link(setup, seed) }),
    `: ${error}`,
  ]);
  if (items.length > 0) page.section(msg('Games that stopped with an error'), page.list(items));
}

export function simulationReport(simulation: Simulation, context: ReportContext): string {
  const { setup, result } = simulation;
  const page = pageAbout(msg('{games, plural, one {# game} other {# games}}', { games: result.games }), context);
  page.add(
    page.list(simulationFindings(result, context.definition, setup, context.probe), 'findings'),
    page.list([...conditions(context, setup), SIMULATION_KEY]),
  );
  page.section(msg('Plots'), page.figures(simulationFigures(result, context.probe?.grid(setup))));
  const replays = result.examples.map((each) =>
    page.tag('a', [captionOf(each)], { href: context.link(setup, each.seed) }),
  );
  page.section(msg('Replays'), page.tag('p', [REPLAYS]), page.list(replays));
  failureList(page, context, [simulation]);
  const played = Math.max(1, result.games - result.errors);
  const { rules } = withOwnRules(context.definition, setup.own);
  const fired = Object.entries(result.fired).map(([id, count]) => [
    id,
    count || rules.some((rule) => rule.id === id && isStanding(rule))
      ? showValue('count', count / played)
      : msg('never came up'),
  ]);
  page.section(msg('House rules'), page.table([[msg('Rule'), msg('Times fired in a game')], ...fired]));
  const rows = withoutRepeats(result.metrics).map((each) => [each.label, showMetric(each), showCount(each.games)]);
  page.add(page.folded(msg('All figures'), page.table([[msg('Figure'), msg('Value'), msg('Games')], ...rows])));
  return page.html;
}

function replayPairs(
  page: ReportPage,
  context: ReportContext,
  contrast: Contrast,
  { examples, partings }: ComparisonResult,
): Element {
  const link = (side: 'on' | 'off', text: Text, seed: string, step?: number): Element =>
    page.tag('a', [text], { href: context.link(contrast[side], seed, step) });
  return page.list([
    ...examples.map((each) => [
      link('on', captionOf(each), each.seed, each.step),
      ' · ',
      link('off', msg('The same seed without it'), each.seed),
    ]),
    ...partings.map((pair) =>
      page.tag('a', [msg('Side by side: {pair}', { pair: partingInWords(pair) })], {
        href: context.pairLink(contrast, pair),
      }),
    ),
  ]);
}

export function comparisonReport(comparison: Comparison, context: ReportContext): string {
  const [contrast, result] = [must(comparison.contrasts[0]), must(comparison.results[0])];
  const page = pageAbout(contrast.title, context);
  page.add(
    page.list(comparisonFindings(contrast, result), 'findings'),
    page.table(keyTable(result)),
    page.list([...conditions(context, contrast.on, contrast.off), METHOD]),
  );
  const [off = {}, on = {}] = comparison.simulations.map(({ result }) => result.heat);
  const heat = heatFigures(
    [
      { name: OFF_AND_ON.off, heat: off },
      { name: OFF_AND_ON.on, heat: on },
    ],
    context.probe?.grid(contrast.on),
  );
  if (heat.length > 0) page.section(msg('Where'), page.figures(heat));
  page.section(msg('Replays'), page.tag('p', [REPLAYS]), replayPairs(page, context, contrast, result));
  failureList(page, context, comparison.simulations);
  const plots = [page.tag('p', [COMPARISON_KEY]), page.figures(comparisonFigures(result))];
  page.add(page.folded(msg('All figures, and their plots'), page.table(fullTable(result)), ...plots));
  return page.html;
}

export function sweepReport(comparison: Comparison, context: ReportContext): string {
  const { contrasts, results } = comparison;
  const page = pageAbout(msg('what each house rule does'), context);
  const shared = new Set(
    contrasts.flatMap(({ on }) => conditions(context, on).map((line) => context.language.word(line))),
  );
  const rows = results.map(sweepRow).map(([rule, ...rest]) => [page.tag('a', [rule], { href: `#${rule}` }), ...rest]);
  page.add(page.list(sweepFindings(results), 'findings'), page.table([SWEEP_HEADINGS, ...rows]));
  page.add(page.list([...shared, METHOD, COMPARISON_KEY, REPLAYS]));
  contrasts.forEach((contrast, index) => {
    const result = must(results[index]);
    const detail = page.folded(
      msg('Plots, replays and all figures'),
      page.figures(comparisonFigures(result)),
      replayPairs(page, context, contrast, result),
      page.table(fullTable(result)),
    );
    page.add(
      page.tag('h2', [contrast.title], { id: result.rule }),
      page.list(comparisonFindings(contrast, result)),
      page.table(keyTable(result)),
      detail,
    );
  });
  failureList(page, context, comparison.simulations);
  return page.html;
}

export function tuningReport({ ranges, result, setup, simulations }: Tuning, context: ReportContext): string {
  const page = pageAbout(
    listed(
      ranges.map(({ title }) => title),
      'commas',
    ),
    context,
  );
  page.add(
    page.list(tuningFindings(ranges, result), 'findings'),
    page.figures(tuningFigures(ranges, result)),
    page.list([TUNING_KEY, ...conditions(context, setup), TUNING_METHOD]),
    page.table(tuningTable(ranges, result)),
  );
  failureList(page, context, simulations);
  return page.html;
}
