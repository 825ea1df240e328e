import type { ReactElement, ReactNode } from 'react';
import * as z from 'zod/mini';
import { t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import { Button } from '../ui/index.ts';
import styles from './book.module.css';

const AT_A_TIME = 50;

interface LongListProps<Item> {
  label: string;
  items: readonly Item[];
  className?: string;
  /** Draws one `<li>`. */
  children: (item: Item, index: number) => ReactNode;
}

/** A list that may have thousands of items, and so shows more of them only when asked. */
export function LongList<Item>({ label, items, className = styles.list, children }: LongListProps<Item>): ReactElement {
  const [count, setCount] = useScreenState(`shown:${label}`, z.number(), AT_A_TIME);
  return (
    <>
      <ul className={className} aria-label={label}>
        {items.slice(0, count).map(children)}
      </ul>
      {items.length > count && (
        <Button icon="down" onClick={() => setCount(count * 2)}>
          {t('Show more ({count, number} left)', { count: items.length - count })}
        </Button>
      )}
    </>
  );
}
