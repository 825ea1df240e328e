import { createRequire } from 'node:module';
import { Tinypool } from 'tinypool';
import type { Registry } from '../../kernel/index.ts';
import type { ArmResult, Runner } from '../batch.ts';
import { inlineRunner } from './inline.ts';
import { sharingRunner } from './sharing.ts';

/** A thread that plays can hand out batches only between its own, so each of the others keeps one in reserve. */
const IN_HAND = 2;

/** Plays in worker threads, each of which loads the compiled plug-ins at these URLs, and has so many batches `inHand`. */
export function threadRunner(threads: number, plugins: readonly string[], inHand = 1): Runner {
  const pool = new Tinypool({
    filename: createRequire(import.meta.url).resolve('#dist/lab.thread.js'),
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: inHand,
    workerData: plugins,
  });
  return {
    slots: threads,
    run: (batch) => pool.run(batch) as Promise<ArmResult[]>,
    close: () => pool.destroy(),
  };
}

/** Plays in this thread, which has the game loaded already and so starts at once, and in so many `others`. */
export function helpedRunner(registry: Registry, others: number): Runner {
  return sharingRunner([
    { runner: inlineRunner(registry), inHand: 1 },
    { runner: threadRunner(others, [], IN_HAND), inHand: IN_HAND * others },
  ]);
}
