import { useCallback, useState, type ReactElement } from 'react';
import { createSetup, type GameDefinition, type Setup } from '../../kernel/index.ts';
import { simulationCsv } from '../../lab/csv.ts';
import { conditions, simulationFindings } from '../../lab/findings.ts';
import { probeFor } from '../../lab/probes/index.ts';
import type { Probe } from '../../lab/probes/probe.ts';
import { SIMULATION_KEY, simulationFigures } from '../../lab/report/figures.ts';
import { Simulation } from '../../lab/simulation.ts';
import type { Draft } from '../games/screen.ts';
import { requestOf } from '../setup/draft.ts';
import { Loading, messageOf, Notice, useLoaded } from '../ui/index.ts';
import { FIRST_GAMES, MoreButtons, SEED } from './more.tsx';
import { replaysOf } from './replays.ts';
import { Results, type Report } from './results.tsx';
import { useStudy } from './use-study.ts';

interface Plan {
  readonly definition: GameDefinition;
  readonly setup: Setup;
  readonly settings: Draft['settings'];
  readonly probe: Probe | undefined;
  readonly notes: readonly string[];
}

/** Plays one set-up many times. */
export function SetupStudy({ definition, draft }: { definition: GameDefinition; draft: Draft }): ReactElement {
  const { value: plan, error } = useLoaded(
    useCallback(async (): Promise<Plan> => {
      const probe = await probeFor(definition.id);
      const { settings } = draft;
      const setup = createSetup(definition, { ...requestOf(definition, draft), seed: SEED });
      return { definition, probe, settings, setup, notes: conditions({ definition, probe }, setup) };
    }, [definition, draft]),
  );
  if (error) return <Notice tone="error">{messageOf(error)}</Notice>;
  return plan ? <Running {...plan} /> : <Loading />;
}

function Running({ definition, setup, settings, probe, notes }: Plan): ReactElement {
  const [games, setGames] = useState(FIRST_GAMES);
  const read = useCallback(
    (simulation: Simulation): Report => {
      const { result } = simulation;
      return {
        findings: simulationFindings(result, definition, setup),
        key: SIMULATION_KEY,
        figures: simulationFigures(result, probe?.grid(setup)),
        replays: replaysOf(setup, settings, result.examples, [simulation]),
        csv: () => simulationCsv(result),
      };
    },
    [definition, setup, settings, probe],
  );
  const run = useStudy(
    useCallback(() => new Simulation(setup), [setup]),
    read,
    games,
  );
  return (
    <Results run={run} games={games} notes={notes}>
      <MoreButtons games={games} onGames={setGames} name={setup.game} report={run.result} />
    </Results>
  );
}
