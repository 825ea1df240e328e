import { useCallback, type ReactElement } from 'react';
import { createSetup, listed, type Text } from '../../kernel/index.ts';
import { simulationCsv } from '../../lab/csv.ts';
import { Simulation } from '../../lab/simulation.ts';
import { runStudy } from '../../lab/study.ts';
import { conditions } from '../../lab/words/conditions.ts';
import { simulationFindings } from '../../lab/words/simulation.ts';
import { t } from '../app/language.ts';
import { Earlier } from './earlier.tsx';
import { LatePlots } from './late-plots.tsx';
import { Findings, Links, Notes } from './parts.tsx';
import type { PlotsProps } from './plots.tsx';
import type { RunningProps, SetupQuestion } from './question.ts';
import { replaysOf, type ReplayLink } from './replays.ts';
import { RunBar } from './run-bar.tsx';
import { useRun, type Task } from './use-run.ts';

/** Enough to know a win rate to five points either way. */
const GAMES = 400;

interface Reading extends PlotsProps {
  readonly findings: readonly Text[];
  readonly replays: readonly ReplayLink[];
  readonly notes: readonly Text[];
  readonly csv: () => string;
}

/** One set-up, played many times. */
export function SetupAnswer(props: RunningProps<SetupQuestion>): ReactElement {
  const { definition, probe, question } = props;
  const run = useRun(
    useCallback((): Task<Reading> => {
      const { request, effort = 0 } = question;
      const setup = createSetup(definition, request);
      const study = new Simulation(setup);
      const games = GAMES * 4 ** effort;
      const read = (): Reading => {
        const { result } = study;
        return {
          findings: simulationFindings(result, definition, setup, probe),
          draw: (all) => [all.SIMULATION_KEY, all.simulationFigures(result, probe?.grid(setup))],
          replays: replaysOf(setup, request.settings, result.examples, [study]),
          notes: conditions({ definition, probe }, setup),
          csv: () => simulationCsv(result),
        };
      };
      return { games, run: (runner, watch) => runStudy(study, runner, { games, ...watch }), read };
    }, [definition, probe, question]),
  );
  const { result, status } = run;
  return (
    <>
      <RunBar {...props} run={run} name={definition.id} />
      <Findings lines={result?.findings} isPlaying={status === 'playing'} />
      {result && (
        <>
          <Earlier {...props} answer={status === 'done' ? listed(result.findings.slice(0, 2), 'spaces') : undefined} />
          <LatePlots draw={result.draw} />
          <Links title={t('Watch a game')} links={result.replays} />
          <Notes lines={result.notes} />
        </>
      )}
    </>
  );
}
