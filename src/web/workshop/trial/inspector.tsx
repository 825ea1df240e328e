import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import type { Text, Viewer } from '../../../kernel/index.ts';
import type { Folded, Verdict } from '../../../workshop/inspector/index.ts';
import { inWords, t } from '../../app/language.ts';
import { inspect } from '../../match/local/index.ts';
import type { Inspected } from '../../match/local/trial.ts';
import { Button, Icon, Loading, messageOf, Notice, Switch, useLoaded } from '../../ui/index.ts';
import styles from './trial.module.css';

export interface InspectorProps {
  /** The play so far. It is asked for once, so that the list holds still while bots play on. */
  readonly source: () => Inspected | Promise<Inspected>;
  readonly viewer: Viewer;
}

const AT_FIRST = 5;

/** Each time that play has considered each clause, and what came of it. */
export function Inspector(props: InspectorProps): ReactElement {
  const [{ source, viewer }] = useState(props);
  const [actsOnly, setActsOnly] = useState(false);
  const { value: rules, error } = useLoaded(useCallback(async () => inspect(await source(), viewer), [source, viewer]));
  if (error) return <Notice tone="error">{messageOf(error)}</Notice>;
  if (!rules) return <Loading />;
  return (
    <>
      <Switch label={t('Only the times that it applied')} value={actsOnly} onChange={setActsOnly} />
      {rules.map(({ id, title, clauses }) => (
        <section key={id} className={styles.rule}>
          <h3>{inWords(title)}</h3>
          {clauses.map((clause, index) => (
            <Clause key={index} {...clause}>
              <Occasions occasions={clause.occasions.filter(({ acts }) => acts || !actsOnly)} />
            </Clause>
          ))}
        </section>
      ))}
      {viewer !== 'all' && (
        <small>{t('What would give another player’s secrets away is left out, and not counted.')}</small>
      )}
    </>
  );
}

export function Clause(props: Verdict & { children?: ReactNode }): ReactElement {
  return (
    <div className={styles.clause}>
      <h4>{inWords(props.sentence)}</h4>
      <p>{inWords(props.verdict)}</p>
      {props.children}
    </div>
  );
}

function Occasions({ occasions }: { occasions: readonly Folded[] }): ReactNode {
  const [count, setCount] = useState(AT_FIRST);
  if (occasions.length === 0) return null;
  return (
    <>
      <ol aria-label={t('The times that it was considered, the latest first')}>
        {occasions.slice(0, count).map((occasion, index) => (
          <Occasion key={index} {...occasion} />
        ))}
      </ol>
      {occasions.length > count && (
        <Button size="small" onClick={() => setCount(count * 4)}>
          {t('Show earlier times ({count})', { count: occasions.length - count })}
        </Button>
      )}
    </>
  );
}

const joined = (texts: readonly Text[], between = ' '): string => texts.map(inWords).join(between);

function Occasion({ round, about, acts, why, did, times, isListing }: Folded): ReactElement {
  const heading = [
    round > 0 ? t('Round {round}', { round }) : t('Set-up'),
    joined(about, ', '),
    isListing && t('in working out the choices'),
    times > 1 && t('{times, plural, one {once} other {# times}}', { times }),
  ];
  return (
    <li data-acts={acts}>
      <Icon name={acts ? 'check' : 'close'} size={16} />
      <div>
        <small>
          <b>{acts ? t('Applied') : t('Did not apply')}</b> · {heading.filter(Boolean).join(' · ')}
        </small>
        {why.length > 0 && <p>{joined(why)}</p>}
        {did.length > 0 && <p>→ {joined(did)}</p>}
      </div>
    </li>
  );
}
