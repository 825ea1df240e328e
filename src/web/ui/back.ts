// A phone's Back button, for a page that is used through its dialogs.
import { useEffect, useEffectEvent } from 'react';
import { navigate, readEntry } from '../app/location.ts';

/** How to close each dialog that is open, the topmost last. */
const open: (() => void)[] = [];
let onOpen: (() => void) | undefined;
let isLeaving = false;

/** It names the entry beneath, which tells the real thing from an address that was copied. */
const guardOf = (page: string): string => `${page}?dialog=${readEntry()}`;
const pageNow = (): string => location.hash.replace(/\?.*/s, '');

/** Puts another page in this one's place, and in that of its dialogs' entry, so that Back leads to neither. */
export async function replacePage(to: string): Promise<void> {
  if (location.hash === guardOf(pageNow())) {
    isLeaving = true;
    await new Promise((resolve) => {
      addEventListener('popstate', resolve, { once: true });
      history.back();
    });
    isLeaving = false;
  }
  navigate(to, { replace: true });
}

export function useOpenDialog(onClose: (() => void) | undefined): void {
  const closeNow = useEffectEvent(() => onClose?.());
  useEffect(() => {
    const close = (): void => closeNow();
    open.push(close);
    onOpen?.();
    return () => void open.splice(open.indexOf(close), 1);
  }, []);
}

/**
 * Makes Back close the topmost dialog, and leave the page only when none is open. The first dialog adds an entry to the
 * history, which stays when it closes: taking it out again would race with the next dialog, or with a link.
 */
export function useBackClosesDialogs(): void {
  useEffect(() => {
    const page = pageNow();
    const guard = (): void => {
      if (location.hash === page && open.length > 0) navigate(guardOf(page).slice(1), { within: true });
    };
    const back = (): void => {
      if (isLeaving || location.hash !== page) return;
      const close = open.at(-1);
      if (!close) return history.back();
      guard();
      close();
    };
    onOpen = guard;
    guard();
    addEventListener('popstate', back);
    return () => {
      onOpen = undefined;
      removeEventListener('popstate', back);
    };
  }, []);
}
