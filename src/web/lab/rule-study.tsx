import { useCallback, useState, type ReactElement } from 'react';
import { fitsMode, must, type GameDefinition, type OptionRequest } from '../../kernel/index.ts';
import type { RuleData, RuleInfo, SetupRequest } from '../../kernel/index.ts';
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
  rule: Pick<RuleInfo, 'id' | 'title' | 'modes' | 'data'>;
  /** The set-up to measure it in. Without one it is measured alone, with `options`. */
  draft?: Draft;
  options?: OptionRequest;
}

interface Plan {
  readonly contrast: Contrast;
  readonly settings: SetupRequest['settings'];
  readonly notes: readonly string[];
}

/** A draft's rules and options, with bots in every seat. The rule that is studied keeps its options even if it is off. */
function requestFor({ definition, draft, rule, options }: RuleStudyProps, mode?: string): SetupRequest {
  const own = rule.data && [rule.data];
  if (!draft) return { seed: SEED, mode, rules: 'none', own, options };
  const seats = draft.seats.map((seat) => ({ ...seat, player: 'heuristic' as const }));
  const request = requestOf(definition, { ...draft, seats, mode: mode ?? draft.mode });
  const others = (request.own as RuleData[] | undefined)?.filter(({ id }) => id !== rule.id) ?? [];
  const set = draft.options[rule.id];
  return {
    ...request,
    seed: SEED,
    own: [...others, ...(own ?? [])],
    options: { ...request.options, ...(set && { [rule.id]: set }) },
  };
}

/** The same rules and options, in a mode and on a map where the rule can come up, with that mode's usual seats. */
async function requestElsewhere(props: RuleStudyProps): Promise<SetupRequest> {
  const { definition, rule } = props;
  const { mode, settings } = await suitedTo(definition, { seed: SEED, own: rule.data && [rule.data] }, rule.id);
  const request = requestFor(props, mode);
  return { ...request, seats: undefined, settings: { ...request.settings, map: undefined, ...settings } };
}

async function planFor(props: RuleStudyProps, isElsewhere: boolean): Promise<Plan> {
  const { definition, draft, rule } = props;
  const request = isElsewhere ? await requestElsewhere(props) : requestFor(props);
  const contrast = ruleContrast(definition, request, rule.id);
  const others = draft
    ? 'Your other rules and options are the same on both sides.'
    : 'Only the rules that it needs are on with it.';
  return {
    contrast,
    settings: request.settings,
    notes: [...conditions({ definition, probe: await probeFor(definition.id) }, contrast.on), others, METHOD],
  };
}

/** Plays a set-up with one rule off and on. */
export function RuleStudy(given: RuleStudyProps): ReactElement {
  // Nothing can be changed behind the dialog, and a page that redraws must not start the games again.
  const [props] = useState(given);
  const { draft, rule } = props;
  const [isElsewhere, setElsewhere] = useState(!draft || !fitsMode(rule, draft.mode));
  const { value: plan, error } = useLoaded(useCallback(() => planFor(props, isElsewhere), [props, isElsewhere]));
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
