import type { ReactElement } from 'react';
import styles from './dock.module.css';

export function RuleLink({ children, onClick }: { children: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" className={styles.link} onClick={onClick}>
      {children}
    </button>
  );
}
