import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import type { Choice } from '../../kernel/index.ts';
import type { BotJob, Bots } from './bots.ts';

/** Far more than any bot's budget of work takes. It frees the thread of one that loops. */
const GIVE_UP_MS = 120_000;
const IDLE_MS = 60_000;

/** Bots that think in worker threads, each of which loads the plug-ins at these URLs. */
export class BotThreads implements Bots {
  #pool: Tinypool | undefined;

  constructor(private readonly plugins: readonly string[]) {}

  async think(job: BotJob): Promise<Choice> {
    this.#pool ??= new Tinypool({
      filename: pathToFileURL(createRequire(import.meta.url).resolve('#dist/room-bots.thread.js')).href,
      workerData: this.plugins,
      minThreads: 1,
      // At least two, so that one slow bot does not hold up the bots of other rooms.
      maxThreads: Math.max(2, availableParallelism() - 1),
      idleTimeout: IDLE_MS,
    });
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), GIVE_UP_MS);
    try {
      return (await this.#pool.run(job, { name: 'think', signal: patience.signal })) as Choice;
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
