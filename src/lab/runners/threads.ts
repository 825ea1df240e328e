import { createRequire } from 'node:module';
import { Tinypool } from 'tinypool';
import type { ArmResult, Runner } from '../batch.ts';

/** Plays in worker threads, each of which loads the compiled plug-ins at these URLs. */
export function threadRunner(threads: number, plugins: readonly string[]): Runner {
  const pool = new Tinypool({
    filename: createRequire(import.meta.url).resolve('#dist/lab.thread.js'),
    minThreads: threads,
    maxThreads: threads,
    workerData: plugins,
  });
  return {
    slots: threads,
    run: (batch) => pool.run(batch) as Promise<ArmResult[]>,
    close: () => pool.destroy(),
  };
}
