import { useCallback, useState, type RefCallback } from 'react';

/** Less than this, in pixels, is only padding. */
const SLACK = 4;

/** Whether a box holds more than it shows, and the ref to put on it. */
export function useOverflow(): [boolean, RefCallback<HTMLElement>] {
  const [overflows, setOverflows] = useState(false);
  const watch = useCallback((box: HTMLElement) => {
    const measure = (): void => setOverflows(box.scrollHeight - box.clientHeight > SLACK);
    const [sizes, contents] = [new ResizeObserver(measure), new MutationObserver(measure)];
    sizes.observe(box);
    contents.observe(box, { subtree: true, childList: true, characterData: true });
    return () => {
      sizes.disconnect();
      contents.disconnect();
    };
  }, []);
  return [overflows, watch];
}
