import { useEffect, useState, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import styles from './terminal.module.css';

const URGENT_SECONDS = 10;

/** Worked out from the deadline at each tick, so it cannot drift in a background tab. */
export function useSecondsLeft(deadline: number | undefined, limit: number | undefined): number | undefined {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (deadline === undefined) return;
    const ticker = setInterval(() => setNow(Date.now()), 100);
    return () => clearInterval(ticker);
  }, [deadline]);
  if (deadline === undefined || limit === undefined) return undefined;
  return Math.min(limit, Math.max(0, (deadline - now) / 1000));
}

export function Clock({ left, limit }: { left: number; limit: number }): ReactElement {
  const seconds = Math.ceil(left);
  const urgent = seconds <= URGENT_SECONDS;
  return (
    <>
      <span className={styles.digits} role="timer" aria-label={t('Time left')} data-urgent={urgent || undefined}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
      <span className={styles.fuse} style={{ scale: `${left / limit} 1` }} data-urgent={urgent || undefined} />
      <span className="unseen" role="status">
        {urgent && t('Time is running out.')}
      </span>
    </>
  );
}
