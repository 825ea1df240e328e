import { english, msg } from '../../kernel/index.ts';
import { isBase } from '../../lab/contrast.ts';
import { suitedTo } from '../../lab/suited.ts';
import { TUNING_METHOD, tuningCsv, tuningFindings, tuningTable } from '../../lab/tuning/findings.ts';
import { ownerOf, settingsOf } from '../../lab/tuning/knobs.ts';
import { Tuning, type TuningRequest } from '../../lab/tuning/tuning.ts';
import { conditions } from '../../lab/words/conditions.ts';
import { printResult, type Host } from '../host.ts';
import type { LabFlags } from './flags.ts';
import { LabSession } from './session.ts';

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

  const terms = conditions(lab, setup);
  const about = { conditions: terms.map(english), seed: setup.seed, interrupted: lab.interrupted };
  const sets = settingsOf(result.best?.values ?? {}).map((setting) => `--set ${setting}`);
  printResult(host, flags, { ...result, ...about }, () =>
    lab.page(
      [
        ...tuningFindings(ranges, result),
        ...(result.best ? [msg('To play it: {flags}', { flags: sets.join(' ') })] : []),
      ],
      tuningTable(ranges, result),
      [...terms, TUNING_METHOD],
    ),
  );
}
