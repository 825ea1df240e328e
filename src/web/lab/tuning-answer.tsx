import { useCallback, type ReactElement } from 'react';
import type { OptionRequest, Text } from '../../kernel/index.ts';
import { TUNING_METHOD, tuningCsv, tuningFindings, tuningTable } from '../../lab/tuning/findings.ts';
import { withValues } from '../../lab/tuning/knobs.ts';
import { Tuning } from '../../lab/tuning/tuning.ts';
import { conditions } from '../../lab/words/conditions.ts';
import { t } from '../app/language.ts';
import { Button, Row } from '../ui/index.ts';
import { Earlier } from './earlier.tsx';
import { LatePlots } from './late-plots.tsx';
import { Findings, Fold, Notes, Table } from './parts.tsx';
import type { PlotsProps } from './plots.tsx';
import type { RunningProps, TuningQuestion } from './question.ts';
import { RunBar } from './run-bar.tsx';
import { useRun, type Task } from './use-run.ts';

/** Enough to confirm a win rate to five points either way. */
const GAMES = 400;

interface Reading extends PlotsProps {
  /** Absent until there is a suggestion, as are its options. */
  readonly findings?: readonly Text[];
  readonly options?: OptionRequest;
  readonly table: readonly Text[][];
  readonly notes: readonly Text[];
  readonly csv: () => string;
}

/** The search for the values that meet an aim. */
export function TuningAnswer(props: RunningProps<TuningQuestion>): ReactElement {
  const { definition, probe, question, onApply } = props;
  const run = useRun(
    useCallback((): Task<Reading> => {
      const tuning = new Tuning(definition, question.request, question, GAMES * 4 ** (question.effort ?? 0));
      const read = (): Reading => {
        const { ranges, result, setup } = tuning;
        return {
          findings: result.best || result.errors > 0 ? tuningFindings(ranges, result) : undefined,
          options: result.best ? withValues({}, result.best.values) : undefined,
          draw: (all) => [all.TUNING_KEY, all.tuningFigures(ranges, result)],
          table: tuningTable(ranges, result),
          notes: [...conditions({ definition, probe }, setup), TUNING_METHOD],
          csv: () => tuningCsv(ranges, result),
        };
      };
      return { games: tuning.cost, run: (runner, watch) => tuning.run(runner, watch), read };
    }, [definition, probe, question]),
  );
  const { result, status } = run;
  const options = result?.options;
  return (
    <>
      <RunBar {...props} run={run} name="tuning" />
      <Findings lines={result?.findings} isPlaying={status === 'playing'} />
      {result && options && (
        <>
          {onApply && (
            <Row>
              <Button variant="primary" icon="check" disabled={status === 'playing'} onClick={() => onApply(options)}>
                {question.vary.length === 1 ? t('Use this value') : t('Use these values')}
              </Button>
            </Row>
          )}
          <Earlier {...props} answer={status === 'done' ? result.findings?.[0] : undefined} />
          <LatePlots draw={result.draw} />
          <Fold summary={t('All that was tried')}>
            <Table label={t('Values tried')} rows={result.table} />
          </Fold>
          <Notes lines={result.notes} />
        </>
      )}
    </>
  );
}
