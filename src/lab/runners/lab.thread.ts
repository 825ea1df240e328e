import { workerData } from 'node:worker_threads';
import { games } from '../../catalog/index.ts';
import { loadPlugins } from '../../catalog/plugins.ts';
import { BatchPlayer, type ArmResult, type Batch } from '../batch.ts';

// The pool puts its own data first.
const [, plugins] = workerData as [unknown, string[]];
const player = new BatchPlayer(await loadPlugins(games, plugins));

export default (batch: Batch): Promise<ArmResult[]> => player.play(batch);
