import { useRef, type ReactElement, type ReactNode } from 'react';
import { t } from '../app/language.ts';
import { linesOf } from '../play/log.tsx';
import { Button, Icon, useScreen } from '../ui/index.ts';
import { useTable } from './context.ts';
import { Countdown } from './countdown.tsx';
import { MAIN_PAGE } from './main-page.tsx';
import styles from './table-screen.module.css';
import { PageIcon } from './token.tsx';
import { Undo } from './undo.tsx';

interface DockProps {
  page: string;
  onPage: (id: string) => void;
  children: ReactNode;
}

/** The foot of the screen, where a thumb reaches: the last thing done, undo, the main buttons and the pages. */
export function Dock({ page, onPage, children }: DockProps): ReactElement {
  const { snapshot, press, showSheet } = useTable();
  const { pages, main, reminders } = snapshot.view.world;
  const latest = snapshot.log.findLast((entry) => linesOf([entry]).length > 0);
  const lines = linesOf(latest ? [latest] : []).map(({ text }) => text);
  const dock = useRef<HTMLElement>(null);
  // Another phone may end the turn, or deal with a reminder, under a finger that is on its way down.
  useScreen(JSON.stringify([main.map(({ tap }) => tap), reminders.map(({ text }) => text)]), dock);
  return (
    <footer ref={dock} className={styles.dock}>
      {children}
      <Countdown />
      <div className={styles.latest}>
        <button type="button" className={styles.ticker} onClick={() => showSheet('log')}>
          <Icon name="log" />
          <i className="unseen">{t('Log:')}</i>{' '}
          <span aria-live="polite">{lines.join(' ') || t('Nothing has happened yet.')}</span>
        </button>
        <Undo />
        {main.map((button) => (
          <Button key={button.tap.type} variant="primary" onClick={() => press(button)}>
            {button.label}
          </Button>
        ))}
      </div>
      <nav className={styles.tabs} aria-label={t('Trackers')}>
        {[{ id: MAIN_PAGE, title: t('In play') }, ...pages].map(({ id, title }) => (
          <button key={id} type="button" aria-current={id === page && 'page'} onClick={() => onPage(id)}>
            {id === MAIN_PAGE ? <Icon name="people" /> : <PageIcon page={id} />}
            {title}
          </button>
        ))}
      </nav>
    </footer>
  );
}
