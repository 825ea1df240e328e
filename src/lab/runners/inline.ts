import { setImmediate } from 'node:timers/promises';
import type { Registry } from '../../kernel/index.ts';
import { BatchPlayer, type Runner } from '../batch.ts';

/** Plays in this thread, and lets it attend to signals and messages between batches. */
export function inlineRunner(registry: Registry): Runner {
  const player = new BatchPlayer(registry);
  let queue: Promise<unknown> = Promise.resolve();
  let isClosed = false;
  return {
    slots: 1,
    run(batch) {
      const turn = queue.then(() => setImmediate());
      const results = turn.then(() => (isClosed ? [] : player.play(batch)));
      queue = results.catch(() => undefined);
      return results;
    },
    close() {
      isClosed = true;
      return Promise.resolve();
    },
  };
}
