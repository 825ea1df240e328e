import type { ReactElement } from 'react';
import styles from './readout.module.css';

export function RuleLink({ children, onClick }: { children: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" className={styles.link} onClick={onClick}>
      {children}
    </button>
  );
}
