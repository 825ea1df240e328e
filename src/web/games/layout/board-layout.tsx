import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './board-layout.module.css';

interface BoardLayoutProps extends ComponentProps<'div'> {
  /** The round, the scores and the players. */
  readonly status: ReactNode;
  /** The arena or the station, which fills the room that is left. */
  readonly field: ReactNode;
  /** A `Dock`. */
  readonly dock: ReactNode;
  readonly hand: ReactNode;
  /** Where the hand goes on a large screen: beneath the field or beneath the dock. */
  readonly handUnder: 'field' | 'dock';
}

/** Every game's board. Only the screen's size decides the field's, so no square moves between two taps. */
export function BoardLayout({
  status,
  field,
  dock,
  hand,
  handUnder,
  className = '',
  ...rest
}: BoardLayoutProps): ReactElement {
  return (
    <div className={`${styles.layout} ${className}`} data-hand-under={handUnder} {...rest}>
      <div className={styles.status}>{status}</div>
      <div className={styles.field} data-field>
        {field}
      </div>
      {dock}
      <div className={styles.hand}>{hand}</div>
    </div>
  );
}
