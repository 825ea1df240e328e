import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs a task that must clear up after itself when the process is asked to stop. A second signal ends the process at
 * once, but by way of its `exit` listeners.
 */
export async function unlessStopped<V>(task: (signal: AbortSignal) => Promise<V>): Promise<V> {
  const stopping = new AbortController();
  const stop = (name: NodeJS.Signals): void => {
    if (stopping.signal.aborted) process.exit(128 + constants.signals[name]);
    stopping.abort(new Error(`it was stopped by ${name}`));
  };
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    return await task(stopping.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}
