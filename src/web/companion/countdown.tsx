import type { ReactElement } from 'react';
import { deadlineOf } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { useSecondsLeft } from '../hack/clock.tsx';
import { useTable } from './context.ts';
import styles from './table-screen.module.css';

/** The table's own timer, while it runs. */
export function Countdown(): ReactElement | null {
  const { view, deadlines } = useTable().snapshot;
  const { timer } = view.world;
  const waiting = timer && view.waiting.find((each) => each.timer?.key === timer.key);
  const left = useSecondsLeft(waiting && deadlineOf(deadlines, waiting), waiting?.timer?.seconds);
  if (!timer || left === undefined) return null;
  const seconds = Math.ceil(left);
  return (
    <p className={styles.countdown}>
      <span>{timer.label}</span>
      <b role="timer" aria-label={t('Time left')}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </b>
    </p>
  );
}
