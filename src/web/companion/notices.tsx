import type { ReactElement, ReactNode } from 'react';
import type { Call } from '../../companion/index.ts';
import { Button, Icon, type IconName } from '../ui/index.ts';
import { useTable } from './context.ts';
import styles from './table-screen.module.css';

function Line({ icon, text, children }: { icon: IconName; text: string; children?: ReactNode }): ReactElement {
  return (
    <div className={styles.notice}>
      <Icon name={icon} />
      <p>{text}</p>
      {children}
    </div>
  );
}

/** What must not be forgotten: this device's reminders, and the rolls and verdicts that anyone has left waiting. */
export function Notices({ waiting, onOpen }: { waiting: readonly Call[]; onOpen: (call: Call) => void }): ReactElement {
  const { snapshot, press } = useTable();
  const { view, seats, trouble } = snapshot;
  const reminders = view.world.reminders.filter(({ who }) => who === undefined || seats.includes(who));
  return (
    <section className={styles.notices} aria-label="Reminders" aria-live="polite">
      {trouble && <Line icon="warning" text={trouble} />}
      {reminders.map(({ text, button }, index) => (
        <Line key={index} icon="flag" text={text}>
          {button && <Button onClick={() => press(button)}>{button.label}</Button>}
        </Line>
      ))}
      {waiting.map((call) => (
        <Line key={call.id} icon="dice" text={`${view.seats[call.seat]?.name} is on “${call.title}”.`}>
          <Button onClick={() => onOpen(call)}>Open</Button>
        </Line>
      ))}
    </section>
  );
}
