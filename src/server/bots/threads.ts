import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { Runaway, type Choice } from '../../kernel/index.ts';
import type { BotJob, Bots } from './bots.ts';

const IDLE_MS = 60_000;

/** An error loses its class between threads. */
export type ThreadAnswer = { readonly choice: Choice } | { readonly runaway: string };

/** Bots that think in worker threads. No job queues: it goes to the least busy thread, and takes turns there. */
export class BotThreads implements Bots {
  #pool: Tinypool | undefined;

  /** Each thread loads the plug-ins at these URLs. */
  constructor(private readonly plugins: readonly string[]) {}

  async think(job: BotJob): Promise<Choice> {
    this.#pool ??= new Tinypool({
      filename: pathToFileURL(createRequire(import.meta.url).resolve('#dist/room-bots.thread.js')).href,
      workerData: this.plugins,
      minThreads: 1,
      maxThreads: Math.max(2, availableParallelism() - 1),
      concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
      idleTimeout: IDLE_MS,
    });
    const answer = (await this.#pool.run(job, { name: 'think' })) as ThreadAnswer;
    if ('runaway' in answer) throw new Runaway(answer.runaway);
    return answer.choice;
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
