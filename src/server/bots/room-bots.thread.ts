import { workerData } from 'node:worker_threads';
import { games } from '../../catalog/index.ts';
import { loadPlugins } from '../../catalog/plugins.ts';
import type { Choice } from '../../kernel/index.ts';
import { localBots, type BotJob } from './bots.ts';

// Tinypool puts its own data first.
const [, plugins] = workerData as [unknown, string[]];
const bots = localBots(await loadPlugins(games, plugins));

export function think(job: BotJob): Promise<Choice> {
  return bots.think(job);
}
