import { useEffect, type RefObject } from 'react';

/** A pressed button is often gone or hidden once `key` changes. The focus then goes to `target`, and not to the page. */
export function useFocusRescue(target: RefObject<HTMLElement | null>, key: string): void {
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.getClientRects().length === 0) {
      target.current?.focus({ preventScroll: true });
    }
  }, [target, key]);
}
