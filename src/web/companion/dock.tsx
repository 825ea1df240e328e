import { useRef, type ReactElement, type ReactNode } from 'react';
import { t } from '../app/language.ts';
import { linesOf } from '../play/log.tsx';
import { Button, Icon, useScreen } from '../ui/index.ts';
import { useTable } from './context.ts';
import styles from './table-screen.module.css';
import type { TableClient } from './taps.ts';
import { PageIcon } from './token.tsx';
import { Undo } from './undo.tsx';

interface DockProps {
  client: TableClient;
  page: string | undefined;
  onPage: (id: string) => void;
  onLog: () => void;
  children: ReactNode;
}

/** The foot of the screen, where a thumb reaches: the last thing done, undo, the main buttons and the pages. */
export function Dock({ client, page, onPage, onLog, children }: DockProps): ReactElement {
  const { snapshot, press } = useTable();
  const { pages, main, reminders } = snapshot.view.world;
  const latest = snapshot.log.findLast((entry) => linesOf([entry]).length > 0);
  const lines = linesOf(latest ? [latest] : []).map(({ text }) => text);
  const dock = useRef<HTMLElement>(null);
  // Another phone may end the turn, or deal with a reminder, under a finger that is on its way down.
  useScreen(JSON.stringify([main.map(({ tap }) => tap), reminders.map(({ text }) => text)]), dock);
  return (
    <footer ref={dock} className={styles.dock}>
      {children}
      <div className={styles.latest}>
        <button type="button" className={styles.ticker} onClick={onLog}>
          <Icon name="log" />
          <i className="unseen">{t('Log:')}</i>{' '}
          <span aria-live="polite">{lines.join(' ') || t('Nothing has happened yet.')}</span>
        </button>
        <Undo client={client} />
        {main.map((button) => (
          <Button key={button.tap.type} variant="primary" onClick={() => press(button)}>
            {button.label}
          </Button>
        ))}
      </div>
      {pages.length > 1 && (
        <nav className={styles.tabs} aria-label={t('Trackers')}>
          {pages.map(({ id, title }) => (
            <button key={id} type="button" aria-current={id === page && 'page'} onClick={() => onPage(id)}>
              <PageIcon page={id} />
              {title}
            </button>
          ))}
        </nav>
      )}
    </footer>
  );
}
