import { useState, type ReactElement } from 'react';
import { tapped, type Call } from '../../companion/index.ts';
import { isEvent, must, type GameEvent, type Seat } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { Button, Dialog, Icon, type IconName } from '../ui/index.ts';
import { useTable, type SheetName } from './context.ts';
import { changesSince } from './evenings.ts';
import styles from './table-screen.module.css';
import { WatchedHack } from './watch-hack.tsx';

interface Notice {
  readonly icon: IconName;
  readonly text: string;
  readonly button?: { readonly label: string; act(): void };
}

/** Asks for a vote until this device has tapped anything, and for thumbs once there is a result. */
function useBallotNotice(): Notice[] {
  const { snapshot, seats, trackers, showSheet } = useTable();
  const { view, log } = snapshot;
  const { result, thumbs } = view.world.tonight;
  const ask = (icon: IconName, text: string, sheet: SheetName): Notice[] => [
    { icon, text, button: { label: t('Vote'), act: () => showSheet(sheet) } },
  ];
  if (Object.keys(view.rules).length === 0) return [];
  if (result) {
    const hasSpoken = Object.values(thumbs).some(({ up, down }) =>
      [...up, ...down].some((seat) => seats.includes(seat)),
    );
    return hasSpoken ? [] : ask('trophy', t('Which rules would you keep?'), 'result');
  }
  const isOwn = (event: GameEvent): boolean => isEvent(event, tapped) && seats.includes(event.data.seat);
  if (view.seats.length < 2 || log.some(({ events }) => events.some(isOwn))) return [];
  const count = changesSince(view.world, trackers).length;
  const text = t(
    '{count, plural, =0 {Agree on tonight’s rules.} one {# rule has changed since last time.} other {# rules have changed since last time.}}',
    { count },
  );
  return ask('book', text, 'votes');
}

/**
 * What must not be forgotten: the rolls and verdicts that anyone has left waiting, and this device's reminders. They
 * take one line however many there are, and a sheet lists them all.
 */
export function Notices({ waiting, onOpen }: { waiting: readonly Call[]; onOpen: (call: Call) => void }): ReactElement {
  const { snapshot, seats, press } = useTable();
  const { view, trouble } = snapshot;
  const [listing, setListing] = useState(false);
  const [watched, watch] = useState<Seat>();
  const nameOf = (seat: Seat): string => must(view.seats[seat]).name;
  const hacks = view.world.hacks.filter(({ seat }) => !seats.includes(seat));
  const hack = hacks.find(({ seat }) => seat === watched);
  if (watched !== undefined && !hack) watch(undefined);
  const notices: Notice[] = [
    ...(trouble ? [{ icon: 'warning', text: trouble } as const] : []),
    ...hacks.map(({ seat }): Notice => ({
      icon: 'terminal',
      text: t('{name} is at a terminal.', { name: nameOf(seat) }),
      button: { label: t('Watch'), act: () => watch(seat) },
    })),
    ...waiting.map((call): Notice => ({
      icon: 'dice',
      text: seats.includes(call.seat)
        ? t('“{title}” is waiting.', { title: call.title })
        : t('{name} is on “{title}”.', { name: nameOf(call.seat), title: call.title }),
      button: { label: t('Open'), act: () => onOpen(call) },
    })),
    ...view.world.reminders
      .filter(({ who }) => who === undefined || seats.includes(who))
      .map(({ text, button }): Notice => ({
        icon: 'flag',
        text,
        button: button && { label: button.label, act: () => press(button) },
      })),
    ...useBallotNotice(),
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
      <section className={styles.notices} aria-label={t('Reminders')} aria-live="polite">
        {lines[0]}
        {lines.length > 1 && (
          <Button
            aria-label={t('All {count, plural, one {# reminder} other {# reminders}}', { count: lines.length })}
            onClick={() => setListing(true)}
          >
            +{lines.length - 1}
          </Button>
        )}
      </section>
      {hack && (
        <Dialog wide title={t('Deep-hack')} onClose={() => watch(undefined)}>
          <WatchedHack {...hack} />
        </Dialog>
      )}
      {listing && (
        <Dialog title={t('Reminders')} onClose={() => setListing(false)}>
          {lines.length > 0 ? lines : <p>{t('Nothing is waiting.')}</p>}
        </Dialog>
      )}
    </>
  );
}
