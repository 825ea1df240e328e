import { workerData } from 'node:worker_threads';
import { games } from '../../catalog/index.ts';
import { loadPlugins } from '../../catalog/plugins.ts';
import { Runaway } from '../../kernel/index.ts';
import { localBots, type BotJob } from './bots.ts';
import type { ThreadAnswer } from './threads.ts';

// Tinypool puts its own data first.
const [, plugins] = workerData as [unknown, string[]];
const bots = localBots(await loadPlugins(games, plugins));

export async function think(job: BotJob): Promise<ThreadAnswer> {
  try {
    return { choice: await bots.think(job) };
  } catch (error) {
    if (error instanceof Runaway) return { runaway: error.message };
    throw error;
  }
}
