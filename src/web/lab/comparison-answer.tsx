import { useCallback, useMemo, type ReactElement, type ReactNode } from 'react';
import { must, type GameDefinition, type Text } from '../../kernel/index.ts';
import { Comparison, type ComparisonResult } from '../../lab/comparison.ts';
import type { Contrast } from '../../lab/contrast.ts';
import { comparisonCsv } from '../../lab/csv.ts';
import { runStudy, SPARE_GAMES, type RunOptions } from '../../lab/study.ts';
import { pairRoute } from '../../lab/watch-link.ts';
import { answerOf, chiefFindings, fullTable, furtherFindings, keyTable } from '../../lab/words/comparison.ts';
import { METHOD, partingInWords, type SideNames } from '../../lab/words/comparison.ts';
import { conditions } from '../../lab/words/conditions.ts';
import { sentenceOf, Worth } from '../../lab/worth.ts';
import { inWords, language, t } from '../app/language.ts';
import { Button, messageOf, Row } from '../ui/index.ts';
import { Earlier } from './earlier.tsx';
import { LatePlots } from './late-plots.tsx';
import { Findings, Fold, Links, Notes, Table } from './parts.tsx';
import type { PlotsProps } from './plots.tsx';
import type { ComparisonQuestion, RunningProps } from './question.ts';
import { replaysOf, type ReplayLink } from './replays.ts';
import { RunBar } from './run-bar.tsx';
import { sidesOf } from './sides.ts';
import { useRun, type Task } from './use-run.ts';

/** At first it plays until win rates are known to four points, which is enough to tell a change's size. */
const budgetAt = (effort = 0): RunOptions => ({
  games: 1000 * 4 ** effort,
  margin: 0.04 / 2 ** effort,
  spare: SPARE_GAMES,
});

interface Reading extends PlotsProps {
  readonly contrast: Contrast;
  readonly names: SideNames;
  readonly result: ComparisonResult;
  readonly replays: readonly ReplayLink[];
  readonly csv: () => string;
}

function taskFor(definition: GameDefinition, question: ComparisonQuestion): Task<Reading> {
  const { contrast, names } = sidesOf(definition, question);
  const study = new Comparison([contrast]);
  const budget = budgetAt(question.effort);
  const read = (): Reading => {
    const result = must(study.results[0]);
    return {
      contrast,
      names,
      result,
      draw: (all) => [all.COMPARISON_KEY, all.comparisonFigures(result)],
      replays: replaysOf(contrast.on, question.request.settings, result.examples, study.simulations),
      csv: () => comparisonCsv([result]),
    };
  };
  return { games: budget.games, run: (runner, watch) => runStudy(study, runner, { ...budget, ...watch }), read };
}

/** The same seeds under two set-ups: the answer and the figures that it rests on, with all the rest folded away. */
export function ComparisonAnswer(props: RunningProps<ComparisonQuestion>): ReactElement {
  const { definition, question, onElsewhere } = props;
  const run = useRun(useCallback(() => taskFor(definition, question), [definition, question]));
  const { result: reading, status } = run;
  const isPlaying = status === 'playing';
  return (
    <>
      <RunBar {...props} run={run} isPaired name={reading?.contrast.rule ?? definition.id} />
      <Findings lines={reading && chiefFindings(reading.contrast, reading.result)} isPlaying={isPlaying}>
        {reading && status === 'done' && question.kind === 'rule' && <WorthFinding {...props} {...reading} />}
      </Findings>
      {reading?.result.cameUp === 0 && !isPlaying && onElsewhere && (
        <Row>
          <Button onClick={onElsewhere}>{t('Try it where it comes up')}</Button>
        </Row>
      )}
      {reading && <Detail {...props} {...reading} isDone={status === 'done'} />}
    </>
  );
}

function Detail(props: RunningProps<ComparisonQuestion> & Reading & { isDone: boolean }): ReactElement {
  const { question, contrast, names, result, replays, draw, isDone, onApply } = props;
  const pairs = result.partings.map((pair) => ({
    label: partingInWords(pair),
    route: pairRoute(contrast, question.request.settings, pair, language, names),
  }));
  return (
    <>
      {question.kind === 'value' && onApply && (
        <Row>
          <Button icon="check" onClick={() => onApply({ [question.rule]: { [question.option]: question.value } })}>
            {t('Use “{on}”', { on: names.on })}
          </Button>
        </Row>
      )}
      <Earlier {...props} answer={isDone ? answerOf(result) : undefined} />
      <Table label={t('Key figures')} rows={keyTable(result, names)} />
      <Links title={t('See one game both ways')} links={pairs} />
      <Fold summary={t('All figures, plots and replays')}>
        {furtherFindings(result).map((line, index) => (
          <p key={index}>{inWords(line)}</p>
        ))}
        <LatePlots draw={draw} />
        <Table label={t('All figures')} rows={fullTable(result, names)} />
        <Links title={t('Watch a game')} links={replays} />
      </Fold>
      <Notes lines={[...conditions(props, contrast.on, contrast.off), METHOD]} />
    </>
  );
}

/** A built-in rule's hints alone do not make it something to use. */
function worthStudy(definition: GameDefinition, { on, rule }: Contrast): Worth | undefined {
  const study = Worth.of(definition, on, rule);
  return study?.offers === 'goal' && definition.familiar?.includes(rule) ? undefined : study;
}

type WorthProps = RunningProps<ComparisonQuestion> & Pick<Reading, 'contrast'>;

function WorthFinding(props: WorthProps): ReactNode {
  const { definition, contrast } = props;
  const isAsked = useMemo(() => worthStudy(definition, contrast) !== undefined, [definition, contrast]);
  return isAsked && <RunningWorth {...props} />;
}

function RunningWorth({ definition, contrast, question }: WorthProps): ReactElement {
  const { result, status, error } = useRun(
    useCallback((): Task<Text> => {
      const study = must(worthStudy(definition, contrast));
      const budget = budgetAt(question.effort);
      const games = Math.ceil(budget.games / study.sides.length);
      return {
        games,
        run: (runner, watch) => runStudy(study, runner, { ...budget, games, ...watch }),
        read: () => sentenceOf(study.result),
      };
    }, [definition, contrast, question]),
  );
  if (error !== undefined)
    return <li>{t('Whether it is worth using could not be measured: {reason}', { reason: messageOf(error) })}</li>;
  return (
    <li>
      {status === 'done' && result
        ? inWords(result)
        : t('Is it worth using? Each side is now trying it while the others may not…')}
    </li>
  );
}
