import type { ReactElement, ReactNode } from 'react';
import { t } from '../app/language.ts';
import { Icon } from '../ui/index.ts';
import styles from './ticker.module.css';

interface TickerProps {
  /** The latest line of the log, or the two of a recap. */
  lines: readonly string[];
  isRecap: boolean;
  /** Absent while the log is open. */
  onOpen: (() => void) | undefined;
  /** Controls, beside the lines. */
  children?: ReactNode;
}

/** The strip that says what has just happened. Its height is fixed, so that the board never moves. */
export function Ticker({ lines, isRecap, onOpen, children }: TickerProps): ReactElement {
  const words = (
    <span className={styles.lines}>
      {lines.map((line, index) => (
        <span key={index}>{line} </span>
      ))}
    </span>
  );
  return (
    <div
      role="group"
      aria-label={t('Latest')}
      className={styles.ticker}
      data-recap={isRecap}
      data-tall={Boolean(children)}
    >
      {onOpen ? (
        <button type="button" className={styles.news} onClick={onOpen}>
          <Icon name="log" size={18} />
          <span className="unseen">{t('Open the log.')} </span>
          {words}
        </button>
      ) : (
        <p className={styles.news}>{words}</p>
      )}
      {children}
    </div>
  );
}
