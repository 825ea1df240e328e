import type { ReactElement } from 'react';
import styles from './pips.module.css';

interface PipsProps {
  readonly kind: 'health' | 'heat' | 'ammo';
  readonly value: number;
  readonly most: number;
}

/** A small amount, as a row of filled and hollow marks. */
export function Pips({ kind, value, most }: PipsProps): ReactElement {
  return (
    <span className={styles.pips} data-kind={kind} role="img" aria-label={`${value} ${kind}`}>
      {Array.from({ length: Math.max(value, most) }, (_, index) => (
        <i key={index} data-full={index < value} />
      ))}
    </span>
  );
}
