import type { ReactElement } from 'react';
import { Log } from '../play/log.tsx';
import { Notice } from '../ui/index.ts';
import { useTable } from './context.ts';
import { Countdown } from './countdown.tsx';
import { inPlay } from './in-play.ts';
import { Board } from './main-page.tsx';
import styles from './table-screen.module.css';
import { WatchedHack } from './watch-hack.tsx';

/** The table for a screen that everyone can see, and that takes no taps. */
export function PublicPage({ title }: { title: string }): ReactElement {
  const { snapshot, trackers, showRule } = useTable();
  const { world } = snapshot.view;
  const unpinned = world.pages.map((page) => ({
    ...page,
    cards: page.cards.map((card) => (card.standing === 'pinned' ? { ...card, standing: 'usual' as const } : card)),
  }));
  return (
    <main className={styles.public}>
      <h1 className="unseen">{title}</h1>
      <div tabIndex={0}>
        {snapshot.trouble && <Notice>{snapshot.trouble}</Notice>}
        <Countdown />
        {world.hacks.map((hack) => (
          <WatchedHack key={hack.seat} {...hack} />
        ))}
        {world.reminders.map(({ text }) => (
          <Notice key={text}>{text}</Notice>
        ))}
        <Board {...inPlay({ ...world, pages: unpinned })} />
      </div>
      <Log log={snapshot.log} rules={trackers} showRule={showRule} />
    </main>
  );
}
