import { useState, type ComponentType, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { byRule } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import { Boundary, messageOf, Notice } from '../ui/index.ts';
import { CallSheet } from './call-sheet.tsx';
import { Cards } from './cards.tsx';
import { useTable } from './context.ts';
import { Dock } from './dock.tsx';
import { PuzzleSheet } from './hack-sheet.tsx';
import { MAIN_PAGE, MainPage } from './main-page.tsx';
import { Notices } from './notices.tsx';
import { PublicPage } from './public-page.tsx';
import { Ruling } from './ruling.tsx';
import styles from './table-screen.module.css';

/** The screens of house rules that need more than a card. Each shows itself when it is wanted. */
const RULE_SCREENS = byRule(
  import.meta.glob<ComponentType>('../../games/*/rules/*/table-screen.tsx', { eager: true, import: 'default' }),
);

/** All of a table's screen beneath its header. */
export function Pages({ title }: { title: string }): ReactElement {
  const { snapshot, seats } = useTable();
  const { view } = snapshot;
  const { pages, calls } = view.world;
  const [pageId, setPageId] = useScreenState('table-page', z.string(), MAIN_PAGE);
  const page = pages.find(({ id }) => id === pageId);

  /** The calls that have been opened or put away by hand. Any other is open if it began on this device. */
  const [opened, setOpened] = useState<Readonly<Record<number, boolean>>>({});
  const call = calls.find(({ id, seat }) => opened[id] ?? seats.includes(seat));

  if (seats.length === 0) return <PublicPage title={title} />;
  return (
    <>
      <main key={page?.id} className={styles.page} tabIndex={0}>
        <h1 className="unseen">{page ? t('{subject}: {label}', { subject: title, label: page.title }) : title}</h1>
        <Boundary resetOn={view} fallback={(error) => <Notice tone="error">{messageOf(error)}</Notice>}>
          {page ? <Cards cards={page.cards} /> : <MainPage />}
        </Boundary>
      </main>
      <Dock page={page?.id ?? MAIN_PAGE} onPage={setPageId}>
        {!call && <Ruling />}
        <Notices
          waiting={calls.filter((each) => each !== call)}
          onOpen={({ id }) => setOpened({ ...opened, [id]: true })}
        />
      </Dock>
      <Boundary resetOn={view} fallback={() => null}>
        {call && <CallSheet key={call.id} call={call} onClose={() => setOpened({ ...opened, [call.id]: false })} />}
        {[...RULE_SCREENS].map(([id, Screen]) => (
          <Screen key={id} />
        ))}
        <PuzzleSheet />
      </Boundary>
    </>
  );
}
