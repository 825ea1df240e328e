import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { phrase } from '../app/phrases.ts';
import { Icon } from './icon.tsx';
import styles from './layout.module.css';

type BoxProps = ComponentProps<'div'>;

/** Things side by side, wrapping when they must. */
export function Row({ className = '', ...props }: BoxProps): ReactElement {
  return <div className={`${styles.row} ${className}`} {...props} />;
}

/** Things one above another. */
export function Stack({ className = '', ...props }: BoxProps): ReactElement {
  return <div className={`${styles.stack} ${className}`} {...props} />;
}

/** A stack on a panel. */
export function Card({ className = '', ...props }: BoxProps): ReactElement {
  return <Stack className={`${styles.card} ${className}`} {...props} />;
}

export function Tag({ children }: { children: ReactNode }): ReactElement {
  return <span className={styles.tag}>{children}</span>;
}

/** A message that stays on the page. Screen readers announce it. */
export function Notice({ tone = 'info', children }: { tone?: 'info' | 'error'; children: ReactNode }): ReactElement {
  return (
    <div className={styles.notice} role={tone === 'error' ? 'alert' : 'status'}>
      {tone === 'error' && <Icon name="warning" />}
      <div>{children}</div>
    </div>
  );
}

export function Loading({ children = phrase('Loading…') }: { children?: ReactNode }): ReactElement {
  return (
    <p className={styles.loading} role="status">
      {children}
    </p>
  );
}
