import type { ReactElement, ReactNode } from 'react';
import { t } from '../app/language.ts';
import styles from './coach.module.css';

interface CoachProps {
  readonly title: string;
  /** A few words beside the title. */
  readonly note?: string;
  readonly controls?: ReactNode;
  readonly children: ReactNode;
}

/** The panel above a board that says what to try. */
export function Coach({ title, note, controls, children }: CoachProps): ReactElement {
  return (
    <section className={styles.coach} aria-label={t('Guide')}>
      <div className={styles.words} aria-live="polite">
        <h2>
          {title} {note && <small>{note}</small>}
        </h2>
        <div className={styles.text}>{children}</div>
      </div>
      {controls && <div className={styles.controls}>{controls}</div>}
    </section>
  );
}
