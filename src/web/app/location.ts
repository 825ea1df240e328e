// The whole route, query included, lives after the "#". It then works on any static host, and never reaches a server.
import { useMemo, useSyncExternalStore } from 'react';
import { randomWord } from '../match/random-word.ts';

function subscribe(listener: () => void): () => void {
  const listening = new AbortController();
  // Back between two entries with one address fires only "popstate".
  for (const type of ['hashchange', 'popstate']) addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

const readPath = (): string => `/${location.hash.replace(/^#?\/?/, '').replace(/\?.*/s, '')}`;
const readSearch = (): string => /\?(.*)/s.exec(location.hash)?.[1] ?? '';

export function readEntry(): string {
  if (typeof history.state !== 'string') history.replaceState(randomWord(), '');
  return String(history.state);
}

/**
 * With `replace` it stays in the same entry of the history, and so keeps that entry's screen state. With `within` it
 * adds an entry that shares this one's state, for a part of a page that Back should close without losing.
 */
export function navigate(to: string, { replace = false, within = false } = {}): void {
  if (replace) history.replaceState(history.state, '', `#${to}`);
  else history.pushState(within ? history.state : null, '', `#${to}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export function useHashLocation(): [string, typeof navigate] {
  return [useSyncExternalStore(subscribe, readPath), navigate];
}

export function useHashSearch(): string {
  return useSyncExternalStore(subscribe, readSearch);
}

/** A name for the current entry of the tab's history, which it keeps through a reload, Back and Forward. */
export function useHistoryEntry(): string {
  return useSyncExternalStore(subscribe, readEntry);
}

/** Unlike wouter's `useSearchParams`, it decodes only once, so a value may hold a "%". */
export function useQuery(): URLSearchParams {
  const search = useHashSearch();
  return useMemo(() => new URLSearchParams(search), [search]);
}

/** The full address of a route, to give to someone else. */
export function addressOf(route: string): string {
  return new URL(`#${route}`, location.href).href;
}
