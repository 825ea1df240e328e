import { useState, type ReactElement, type ReactNode } from 'react';
import type { View } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { Dialog, Icon } from '../ui/index.ts';
import { countersIn, type Counter } from './data-rules.ts';
import styles from './tallies.module.css';

/** On a phone, more counts than these go without their holders' names. */
const MOST_NAMED = 4;

/** The counters of data rules, on one line however many there are. A tap shows them all in full. */
export function Tallies({ view }: { view: View }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const counters = countersIn(view);
  if (counters.length === 0) return null;
  const lines = counters.map((counter, index) => <Line key={index} {...counter} />);
  return (
    <>
      <button
        type="button"
        className={styles.strip}
        data-crowded={counters.flatMap(({ counts }) => counts).length > MOST_NAMED}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span className="unseen">{t('Counters.')} </span>
        {lines}
      </button>
      {isOpen && (
        <Dialog title={t('Counters')} onClose={() => setOpen(false)}>
          <div className={styles.sheet}>{lines}</div>
        </Dialog>
      )}
    </>
  );
}

function Line({ name, counts, isSecret }: Counter): ReactElement {
  return (
    <span className={styles.counter}>
      <span className={styles.name}>
        {isSecret && <Icon name="lock" size={12} />}
        {isSecret && <span className="unseen">{t('Secret')} </span>}
        {name}
      </span>
      <span className={styles.counts}>
        {counts.map(({ holder, value, isOwn }, index) => (
          <span key={index} data-own={isOwn}>
            {' '}
            {holder && <span className={styles.holder}>{holder}:</span>} <b>{value}</b>
          </span>
        ))}
      </span>{' '}
    </span>
  );
}
