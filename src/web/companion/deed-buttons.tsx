import type { ReactElement } from 'react';
import type { Button as Deed } from '../../companion/index.ts';
import { Button, toast } from '../ui/index.ts';
import { useTable } from './context.ts';
import styles from './page.module.css';

/** A button that cannot be used still answers a tap, with the reason. */
export function DeedButtons({ buttons, subject }: { buttons: readonly Deed[]; subject?: string }): ReactElement | null {
  const { press, seats } = useTable();
  if (buttons.length === 0 || seats.length === 0) return null;
  return (
    <div className={styles.buttons}>
      {buttons.map((button) => (
        <Button
          key={button.tap.type}
          variant={button.destroys ? 'danger' : 'plain'}
          aria-disabled={button.why !== undefined}
          onClick={() => (button.why ? toast(button.why) : press(button, subject))}
        >
          {button.label}
        </Button>
      ))}
    </div>
  );
}
