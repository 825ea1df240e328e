import { useState, type ReactElement } from 'react';
import { msg } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { addressOf } from '../app/location.ts';
import { Button, CopyField, download, messageOf, Notice, Row } from '../ui/index.ts';
import styles from './lab.module.css';
import { MOST_EFFORT, resultRoute, type AnswerProps } from './question.ts';
import type { Run } from './use-run.ts';

const STATUS = { playing: msg('Playing…'), done: msg('Done.'), stopped: msg('Stopped.') };

interface RunBarProps extends AnswerProps {
  run: Run<{ readonly csv: () => string }>;
  /** Whether it counts pairs of games. */
  isPaired?: boolean;
  /** The name of the CSV file. */
  name: string;
  onEffort: (effort: number) => void;
}

/** How far a run has got, and what can be done with it. */
export function RunBar({ definition, question, run, isPaired, name, onEffort }: RunBarProps): ReactElement {
  const { result, played, games, status, error, stop } = run;
  const { effort = 0 } = question;
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      {error !== undefined && <Notice tone="error">{messageOf(error)}</Notice>}
      <Row className={styles.progress}>
        {status === 'playing' && (
          <progress aria-label={t('Games played')} value={played} max={Math.max(games, played, 1)} />
        )}
        <span>
          {isPaired
            ? t('{played, plural, one {# pair} other {# pairs}} of games.', { played })
            : t('{played, plural, one {# game} other {# games}}.', { played })}{' '}
          <span role="status">{inWords(STATUS[status])}</span>
        </span>
        {status === 'playing' && (
          <Button size="small" icon="pause" disabled={!stop} onClick={stop}>
            {t('Stop')}
          </Button>
        )}
        {status !== 'playing' && result && (
          <Row>
            {effort < MOST_EFFORT && (
              <Button size="small" icon="play" onClick={() => onEffort(effort + 1)}>
                {t('Play more')}
              </Button>
            )}
            <Button size="small" icon="link" aria-expanded={isSharing} onClick={() => setSharing(!isSharing)}>
              {t('Link')}
            </Button>
            <Button size="small" icon="download" onClick={() => download(`${name}.csv`, result.csv(), 'text/csv')}>
              {t('CSV')}
            </Button>
          </Row>
        )}
      </Row>
      {isSharing && (
        <CopyField
          label={t('A link that plays these same games again')}
          value={addressOf(resultRoute(definition.id, question))}
        />
      )}
    </>
  );
}
