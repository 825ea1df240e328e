import { useEffect, useState } from 'react';

/** Both are absent while it loads. */
export interface Loaded<V> {
  readonly value?: V;
  readonly error?: unknown;
}

/**
 * Runs `load`, and again whenever it is another function, so wrap it in `useCallback`. `release` is given each value
 * that is no longer wanted, and must not change between renders.
 */
export function useLoaded<V>(load: () => Promise<V>, release?: (value: V) => void): Loaded<V> {
  const [result, setResult] = useState<Loaded<V> & { load?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    let loading: Promise<V> | undefined;
    // In development React runs an effect, cleans it up and runs it again. A load may start a game, so only one counts.
    queueMicrotask(() => {
      if (!wanted) return;
      loading = (async () => load())();
      loading.then(
        (value) => wanted && setResult({ load, value }),
        (error: unknown) => wanted && setResult({ load, error }),
      );
    });
    return () => {
      wanted = false;
      loading?.then(release, () => undefined);
    };
  }, [load, release]);
  return result.load === load ? result : {};
}
