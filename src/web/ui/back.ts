// A phone's Back button, for a page that is used through its dialogs.
import { useEffect, useEffectEvent } from 'react';
import { navigate } from '../app/location.ts';

/** How to close each dialog that is open, the topmost last. */
const open: (() => void)[] = [];
let onOpen: (() => void) | undefined;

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
    const [page = ''] = location.hash.split('?');
    const guarded = `${page}?dialog`;
    const guard = (): void => {
      if (location.hash === page && open.length > 0) navigate(guarded.slice(1), { within: true });
    };
    const back = (): void => {
      if (location.hash !== page) return;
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
