import { createSetup, english, InputError, listed, msg, must, withSettings } from '../../kernel/index.ts';
import { withoutRepeats } from '../../lab/changes.ts';
import { Comparison } from '../../lab/comparison.ts';
import { optionContrast, ruleContrast, ruleSetContrast, type Contrast } from '../../lab/contrast.ts';
import { comparisonCsv, simulationCsv } from '../../lab/csv.ts';
import { Simulation } from '../../lab/simulation.ts';
import { suitedTo, sweptRules } from '../../lab/suited.ts';
import { comparisonFindings, fullTable, keyTable, METHOD } from '../../lab/words/comparison.ts';
import { conditions } from '../../lab/words/conditions.ts';
import { showMetric } from '../../lab/words/numbers.ts';
import { simulationFindings } from '../../lab/words/simulation.ts';
import { SWEEP_HEADINGS, sweepFindings, sweepRow } from '../../lab/words/sweep.ts';
import { sentenceOf, Worth, type WorthResult } from '../../lab/worth.ts';
import { rulesFrom } from '../game-flags.ts';
import { printResult, type Host } from '../host.ts';
import type { LabFlags } from './flags.ts';
import { LabSession } from './session.ts';

export interface CompareFlags extends LabFlags {
  readonly rule?: string;
  readonly against?: string;
  readonly allFigures?: boolean;
  readonly worth?: boolean;
}

export async function simulate(host: Host, game: string, flags: LabFlags): Promise<void> {
  const lab = await LabSession.open(host, game, flags);
  const study = new Simulation(createSetup(lab.definition, lab.request));
  const seconds = await lab.run(study);
  const { result, setup } = study;
  await lab.write({
    csv: () => simulationCsv(result),
    report: (all, context) => all.simulationReport(study, context),
    simulations: [study],
  });

  const about = { game: setup.game, mode: setup.mode, seed: setup.seed, bots: setup.seats.map(({ player }) => player) };
  const terms = conditions(lab, setup);
  printResult(
    host,
    flags,
    { ...about, conditions: terms.map(english), seconds, interrupted: lab.interrupted, ...result },
    () =>
      lab.page(
        simulationFindings(result, lab.definition, setup, lab.probe),
        [
          [msg('Figure'), msg('Value (95% interval)')],
          ...withoutRepeats(result.metrics).map((metric) => [metric.label, showMetric(metric)]),
        ],
        [...terms, msg('It took {seconds, number, ::.0} s.', { seconds })],
      ),
  );
}

async function contrastFrom(
  { host, definition, request }: LabSession,
  { rule, against }: CompareFlags,
): Promise<Contrast> {
  if (against !== undefined)
    return ruleSetContrast(definition, request, against, await rulesFrom(host, definition, { rules: against }));
  if (rule === undefined)
    throw new InputError('Say what to compare: --rule ID, --rule ID.option=value or --against RULES.');
  const [id = ''] = rule.split(/[.=]/);
  const suited = await suitedTo(definition, request, id);
  if (id === rule) return ruleContrast(definition, suited, id);
  return optionContrast(definition, suited, rule, withSettings(request.options ?? {}, [rule]));
}

/** It takes about as long again, so for a built-in rule it must be asked for. */
async function worthOf(lab: LabSession, { on, rule }: Contrast, flags: CompareFlags): Promise<WorthResult | undefined> {
  const isWanted = flags.worth ?? !lab.definition.familiar?.includes(rule);
  const study = isWanted && !lab.interrupted ? Worth.of(lab.definition, on, rule) : undefined;
  if (study) await lab.run(study, study.sides.length);
  return study?.result;
}

export async function compare(host: Host, game: string, flags: CompareFlags): Promise<void> {
  const lab = await LabSession.open(host, game, flags);
  const contrast = await contrastFrom(lab, flags);
  const study = new Comparison([contrast]);
  await lab.run(study);
  const result = must(study.results[0]);
  const worth = await worthOf(lab, contrast, flags);
  await lab.write({
    csv: () => comparisonCsv([result]),
    report: (all, context) => all.comparisonReport(study, context),
    simulations: study.simulations,
  });

  const extent = msg('It is from {games, plural, one {# game} other {# games}} on each side.', { games: result.games });
  const hint = flags.allFigures ? [] : [msg('For every figure, add --all-figures.')];
  const terms = conditions(lab, contrast.on, contrast.off);
  const about = { conditions: terms.map(english), seed: contrast.on.seed, interrupted: lab.interrupted };
  printResult(host, flags, { ...result, worth, ...about }, () =>
    lab.page(
      [...comparisonFindings(contrast, result), ...(worth ? [sentenceOf(worth)] : [])],
      flags.allFigures ? fullTable(result) : keyTable(result),
      [listed([extent, ...hint], 'spaces'), ...terms, METHOD],
    ),
  );
}

export async function sweep(host: Host, game: string, flags: LabFlags): Promise<void> {
  const lab = await LabSession.open(host, game, flags);
  const { definition, request } = lab;
  const contrasts = await Promise.all(
    sweptRules(definition, request).map(async (id) =>
      ruleContrast(definition, await suitedTo(definition, request, id), id),
    ),
  );
  const study = new Comparison(contrasts);
  await lab.run(study);
  const { results } = study;
  await lab.write({
    csv: () => comparisonCsv(results),
    report: (all, context) => all.sweepReport(study, context),
    simulations: study.simulations,
  });

  const about = { seed: request.seed, interrupted: lab.interrupted };
  const terms = contrasts.map(({ on }) => conditions(lab, on));
  printResult(
    host,
    flags,
    results.map((result, index) => ({ ...result, conditions: terms[index]?.map(english), ...about })),
    () => lab.page(sweepFindings(results), [SWEEP_HEADINGS, ...results.map(sweepRow)], [...terms.flat(), METHOD]),
  );
}
