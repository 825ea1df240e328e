import { wrap } from 'comlink';
import { must } from '../../kernel/index.ts';
import type { Runner } from '../../lab/batch.ts';
import type { LabWorker } from './worker.ts';

const MOST_WORKERS = 8;

/** Plays in web workers, and leaves a core for the page. */
export function workerRunner(): Runner {
  const slots = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST_WORKERS);
  const threads = Array.from({ length: slots }, () => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    // A worker that cannot be fetched never answers.
    const failed = new Promise<never>((_resolve, reject) => {
      worker.onerror = () => reject(new Error('The lab could not start its bots. Reload the page and try again.'));
    });
    return { worker, play: wrap<LabWorker>(worker), failed };
  });
  let sent = 0;
  return {
    slots,
    run(batch) {
      const { play, failed } = must(threads[sent++ % slots]);
      return Promise.race([play(batch), failed]);
    },
    close() {
      for (const { worker } of threads) worker.terminate();
      return Promise.resolve();
    },
  };
}
