// Keeps the screen on while a table is open.
import { useEffect } from 'react';
import type { StoreApi, UseBoundStore } from 'zustand';
import { remembered } from '../app/remembered.ts';

export const useStaysAwake: UseBoundStore<StoreApi<{ on: boolean }>> = remembered('overrule-awake', 1, (stored) => ({
  on: stored.on !== false,
}));

/** A browser lets go of the lock whenever the page is hidden, and may refuse it to spare the battery. */
function holdLock(signal: AbortSignal): void {
  const hold = (): void => {
    if (document.hidden) return;
    navigator.wakeLock.request('screen').then(
      (lock) => (signal.aborted ? void lock.release() : signal.addEventListener('abort', () => void lock.release())),
      () => undefined,
    );
  };
  hold();
  document.addEventListener('visibilitychange', hold, { signal });
}

/** Plain http has no wake lock, but a phone stays on for a film, even a silent one. Only a tap may start it. */
async function playFilm(signal: AbortSignal): Promise<void> {
  const film = new (await import('nosleep.js')).default();
  if (signal.aborted) return;
  addEventListener('click', () => void film.enable().catch(() => undefined), { signal, capture: true });
  signal.addEventListener('abort', () => film.disable());
}

export function useAwake(): void {
  const { on } = useStaysAwake();
  useEffect(() => {
    if (!on) return;
    const awake = new AbortController();
    if ('wakeLock' in navigator) holdLock(awake.signal);
    else playFilm(awake.signal).catch(() => undefined);
    return () => awake.abort();
  }, [on]);
}
