import { useState, type ReactElement } from 'react';
import type { Call } from '../../companion/index.ts';
import { Button, Dialog, Icon, type IconName } from '../ui/index.ts';
import { useTable } from './context.ts';
import styles from './table-screen.module.css';

interface Notice {
  readonly icon: IconName;
  readonly text: string;
  readonly button?: { readonly label: string; act(): void };
}

/**
 * What must not be forgotten: the rolls and verdicts that anyone has left waiting, and this device's reminders. They
 * take one line however many there are, and a sheet lists them all.
 */
export function Notices({ waiting, onOpen }: { waiting: readonly Call[]; onOpen: (call: Call) => void }): ReactElement {
  const { snapshot, press } = useTable();
  const { view, seats, trouble } = snapshot;
  const [listing, setListing] = useState(false);
  const notices: Notice[] = [
    ...(trouble ? [{ icon: 'warning', text: trouble } as const] : []),
    ...waiting.map((call): Notice => ({
      icon: 'dice',
      text: seats.includes(call.seat)
        ? `“${call.title}” is waiting.`
        : `${view.seats[call.seat]?.name} is on “${call.title}”.`,
      button: { label: 'Open', act: () => onOpen(call) },
    })),
    ...view.world.reminders
      .filter(({ who }) => who === undefined || seats.includes(who))
      .map(({ text, button }): Notice => ({
        icon: 'flag',
        text,
        button: button && { label: button.label, act: () => press(button) },
      })),
  ];
  const lines = notices.map(({ icon, text, button }, index) => (
    <div key={`${index} ${text}`} className={styles.notice}>
      <Icon name={icon} />
      <p>{text}</p>
      {button && (
        <Button
          onClick={() => {
            setListing(false);
            button.act();
          }}
        >
          {button.label}
        </Button>
      )}
    </div>
  ));
  return (
    <>
      <section className={styles.notices} aria-label="Reminders" aria-live="polite">
        {lines[0]}
        {lines.length > 1 && (
          <Button aria-label={`All ${lines.length} reminders`} onClick={() => setListing(true)}>
            +{lines.length - 1}
          </Button>
        )}
      </section>
      {listing && (
        <Dialog title="Reminders" onClose={() => setListing(false)}>
          {lines.length > 0 ? lines : <p>Nothing is waiting.</p>}
        </Dialog>
      )}
    </>
  );
}
