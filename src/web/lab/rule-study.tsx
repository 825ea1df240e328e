import { useCallback, useState, type ReactElement } from 'react';
import { fitsMode, must, type GameDefinition, type RuleInfo, type SetupRequest } from '../../kernel/index.ts';
import { Comparison } from '../../lab/comparison.ts';
import { ruleContrast, type Contrast } from '../../lab/contrast.ts';
import { comparisonCsv } from '../../lab/csv.ts';
import { comparisonFindings, conditions, METHOD } from '../../lab/findings.ts';
import { probeFor } from '../../lab/probes/index.ts';
import { COMPARISON_KEY, comparisonFigures } from '../../lab/report/figures.ts';
import { suitedTo } from '../../lab/suited.ts';
import type { Draft } from '../games/screen.ts';
import { requestOf } from '../setup/draft.ts';
import { Button, Loading, messageOf, Notice, useLoaded } from '../ui/index.ts';
import { FIRST_GAMES, MoreButtons, SEED } from './more.tsx';
import { replaysOf } from './replays.ts';
import { Results, type Report } from './results.tsx';
import { useStudy } from './use-study.ts';

export interface RuleStudyProps {
  definition: GameDefinition;
  draft: Draft;
  rule: RuleInfo;
}

interface Plan {
  readonly contrast: Contrast;
  readonly settings: SetupRequest['settings'];
  readonly notes: readonly string[];
}

/** The draft with bots in every seat, or else the default game in a mode and on a map where the rule can come up. */
async function planFor({ definition, draft, rule }: RuleStudyProps, isElsewhere: boolean): Promise<Plan> {
  const seats = draft.seats.map((seat) => ({ ...seat, player: 'heuristic' as const }));
  const request = isElsewhere
    ? await suitedTo(definition, { seed: SEED }, rule.id)
    : { ...requestOf(definition, { ...draft, seats }), seed: SEED };
  const contrast = ruleContrast(definition, request, rule.id);
  return {
    contrast,
    settings: request.settings,
    notes: [...conditions({ definition, probe: await probeFor(definition.id) }, contrast.on), METHOD],
  };
}

/** Plays a set-up with one rule off and on. */
export function RuleStudy({ definition, draft, rule }: RuleStudyProps): ReactElement {
  const [isElsewhere, setElsewhere] = useState(!fitsMode(rule, draft.mode));
  const { value: plan, error } = useLoaded(
    useCallback(() => planFor({ definition, draft, rule }, isElsewhere), [definition, draft, rule, isElsewhere]),
  );
  if (error) return <Notice tone="error">{messageOf(error)}</Notice>;
  return plan ? <Running plan={plan} onMove={isElsewhere ? undefined : () => setElsewhere(true)} /> : <Loading />;
}

function Running({ plan, onMove }: { plan: Plan; onMove?: () => void }): ReactElement {
  const [games, setGames] = useState(FIRST_GAMES);
  const read = useCallback(
    ({ results, simulations }: Comparison): Report & { cameUp: number } => {
      const result = must(results[0]);
      const { contrast, settings } = plan;
      return {
        cameUp: result.cameUp,
        findings: comparisonFindings(contrast, result),
        key: COMPARISON_KEY,
        figures: comparisonFigures(result),
        replays: replaysOf(contrast.on, settings, result.examples, simulations),
        csv: () => comparisonCsv(results),
      };
    },
    [plan],
  );
  const run = useStudy(
    useCallback(() => new Comparison([plan.contrast]), [plan]),
    read,
    games,
  );
  return (
    <>
      {run.result?.cameUp === 0 && onMove && <Button onClick={onMove}>Try it where it comes up</Button>}
      <Results run={run} games={games} notes={plan.notes}>
        <MoreButtons games={games} onGames={setGames} name={plan.contrast.rule} report={run.result} />
      </Results>
    </>
  );
}
