import { useEffect, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { phrase } from '../app/phrases.ts';
import { useSettings } from '../app/settings.ts';
import { IconButton } from './button.tsx';
import { useScreen } from './guard.ts';
import { LanguageButton } from './language-button.tsx';
import styles from './page.module.css';

/** A few words that go before the tab's title, to be seen from other tabs. Set them with `useTabAlert.setState`. */
export const useTabAlert: UseBoundStore<StoreApi<string>> = create(() => '');

/** Declares a page to the input guard, names the browser's tab, and dresses the whole document in a theme of themes.css. */
export function usePageIdentity(title: string, theme = ''): void {
  const alert = useTabAlert();
  useScreen();
  useLayoutEffect(() => {
    document.title = [alert, title, 'Overrule'].filter(Boolean).join(' · ');
    document.documentElement.dataset.theme = theme;
  }, [alert, title, theme]);
}

/** The bar across the top: the way home, then `children`, then `tail` and the sound switch. */
export function Header({ children, tail }: { children?: ReactNode; tail?: ReactNode }): ReactElement {
  const muted = useSettings((settings) => settings.muted);
  return (
    <header className={styles.header}>
      <a href="#/" className={styles.brand} aria-label={phrase('Overrule: front page')}>
        <svg aria-hidden width="34" height="20" viewBox="0 0 34 20">
          <rect width="34" height="20" rx="10" fill="var(--accent)" />
          <rect x="16" y="3" width="14" height="14" rx="4" fill="var(--bg)" />
          <path d="M19.8 6.8h0M23 10h0M26.2 13.2h0" stroke="var(--accent)" strokeWidth="2.8" strokeLinecap="round" />
        </svg>
        <span>Overrule</span>
      </a>
      <div className={styles.tools}>{children}</div>
      {tail}
      <IconButton
        icon={muted ? 'muted' : 'sound'}
        label={muted ? phrase('Turn sound on') : phrase('Turn sound off')}
        onClick={() => useSettings.setState({ muted: !muted })}
      />
    </header>
  );
}

interface PageProps {
  title: string;
  /** A sentence beneath the title. */
  lead?: ReactNode;
  theme?: string;
  /** Buttons for the header. */
  tools?: ReactNode;
  width?: 'narrow' | 'wide';
  children?: ReactNode;
}

/** An ordinary page that scrolls. One that fills the window uses `Header` and `usePageIdentity` itself. */
export function Page({ title, lead, theme, tools, width = 'wide', children }: PageProps): ReactElement {
  usePageIdentity(title, theme);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The link that led here is gone, so a screen reader starts again from the title.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <Header tail={<LanguageButton />}>{tools}</Header>
      <main className={styles.page} data-width={width}>
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {children}
      </main>
    </>
  );
}
