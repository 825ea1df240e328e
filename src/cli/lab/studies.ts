import { createSetup, InputError, must, withSettings } from '../../kernel/index.ts';
import { withoutRepeats } from '../../lab/changes.ts';
import { Comparison } from '../../lab/comparison.ts';
import { optionContrast, ruleContrast, ruleSetContrast, type Contrast } from '../../lab/contrast.ts';
import { comparisonCsv, simulationCsv } from '../../lab/csv.ts';
import * as findings from '../../lab/findings.ts';
import { Simulation } from '../../lab/simulation.ts';
import { suitedTo, sweptRules } from '../../lab/suited.ts';
import { Worth, type WorthResult } from '../../lab/worth.ts';
import { rulesFrom } from '../game-flags.ts';
import { printResult, type Host } from '../host.ts';
import { columns, wrap } from '../text.ts';
import type { LabFlags } from './flags.ts';
import { LabSession } from './session.ts';

export interface CompareFlags extends LabFlags {
  readonly rule?: string;
  readonly against?: string;
  readonly allFigures?: boolean;
  readonly worth?: boolean;
}

export function pageText(
  found: readonly string[],
  table: readonly (readonly string[])[],
  notes: Iterable<string>,
): string {
  return [
    found.map((line) => wrap(line)).join('\n'),
    columns(table),
    [...notes].map((line) => wrap(line)).join('\n'),
  ].join('\n\n');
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
  const conditions = findings.conditions(lab, setup);
  printResult(host, flags, { ...about, conditions, seconds, interrupted: lab.interrupted, ...result }, () =>
    pageText(
      findings.simulationFindings(result, lab.definition, setup, lab.probe),
      [
        ['Figure', 'Value (95% interval)'],
        ...withoutRepeats(result.metrics).map((metric) => [findings.showName(metric), findings.showMetric(metric)]),
      ],
      [...conditions, `It took ${seconds.toFixed(1)} s.`],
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

  const rows = withoutRepeats(result.metrics).map((change) => [
    ...findings.changeRow(change),
    change.detected ? 'detected' : '',
  ]);
  const table = flags.allFigures
    ? [findings.KEY_HEADINGS.slice(0, -1), ...rows]
    : [findings.KEY_HEADINGS, ...findings.keyRows(result)];
  const extent = `It is from ${findings.countOfGames(result.games)} on each side.${flags.allFigures ? '' : ' For every figure, add --all-figures.'}`;
  const conditions = findings.conditions(lab, contrast.on, contrast.off);
  const found = [...findings.comparisonFindings(contrast, result), ...(worth ? [worth.text] : [])];
  printResult(host, flags, { ...result, worth, conditions, seed: contrast.on.seed, interrupted: lab.interrupted }, () =>
    pageText(found, table, [extent, ...conditions, findings.METHOD]),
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
  const conditions = contrasts.map(({ on }) => findings.conditions(lab, on));
  printResult(
    host,
    flags,
    results.map((result, index) => ({ ...result, conditions: conditions[index], ...about })),
    () =>
      pageText(
        findings.sweepFindings(results),
        [findings.SWEEP_HEADINGS, ...results.map(findings.sweepRow)],
        new Set([...conditions.flat(), findings.METHOD]),
      ),
  );
}
