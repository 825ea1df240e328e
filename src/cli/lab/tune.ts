import { isBase } from '../../lab/contrast.ts';
import { conditions } from '../../lab/findings.ts';
import { suitedTo } from '../../lab/suited.ts';
import { TUNING_METHOD, tuningCsv, tuningFindings, tuningTable } from '../../lab/tuning/findings.ts';
import { ownerOf, settingsOf } from '../../lab/tuning/knobs.ts';
import { Tuning, type TuningRequest } from '../../lab/tuning/tuning.ts';
import { printResult, type Host } from '../host.ts';
import type { LabFlags } from './flags.ts';
import { LabSession } from './session.ts';
import { pageText } from './studies.ts';

export type TuneFlags = LabFlags & TuningRequest;

export async function tune(host: Host, game: string, flags: TuneFlags): Promise<void> {
  const lab = await LabSession.open(host, game, flags);
  const rule = flags.vary.map(ownerOf).find((owner) => !isBase(owner));
  const request = rule ? await suitedTo(lab.definition, lab.request, rule) : lab.request;
  const tuning = new Tuning(lab.definition, request, flags, lab.gamesFor('rate'));
  const { ranges, setup } = tuning;
  await lab.conduct([setup], tuning.cost, (runner, watch) => tuning.run(runner, watch));
  const { result, simulations } = tuning;
  await lab.write({
    csv: () => tuningCsv(ranges, result),
    report: (all, context) => all.tuningReport(tuning, context),
    simulations,
  });

  const about = { conditions: conditions(lab, setup), seed: setup.seed, interrupted: lab.interrupted };
  const sets = settingsOf(result.best?.values ?? {}).map((setting) => `--set ${setting}`);
  printResult(host, flags, { ...result, ...about }, () =>
    pageText(
      [...tuningFindings(ranges, result), ...(result.best ? [`To play it: ${sets.join(' ')}`] : [])],
      tuningTable(ranges, result),
      [...about.conditions, TUNING_METHOD],
    ),
  );
}
