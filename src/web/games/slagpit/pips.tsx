import type { ReactElement } from 'react';
import { t } from '../../app/language.ts';
import styles from './pips.module.css';

interface PipsProps {
  readonly kind: 'health' | 'heat' | 'ammo';
  readonly value: number;
  readonly most: number;
}

/** A small amount, as a row of filled and hollow marks. */
export function Pips({ kind, value, most }: PipsProps): ReactElement {
  return (
    <span
      className={styles.pips}
      data-kind={kind}
      role="img"
      aria-label={t('{kind, select, health {{value} health} heat {{value} heat} other {{value} ammo}}', {
        kind,
        value,
      })}
    >
      {Array.from({ length: Math.max(value, most) }, (_, index) => (
        <i key={index} data-full={index < value} />
      ))}
    </span>
  );
}
