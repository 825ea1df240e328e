import { expose } from 'comlink';
import { BatchPlayer, type ArmResult, type Batch } from '../../lab/batch.ts';
import { loadRegistry } from '../app/registry.ts';

const player = loadRegistry().then((registry) => new BatchPlayer(registry));

export type LabWorker = (batch: Batch) => Promise<ArmResult[]>;

expose((async (batch) => (await player).play(batch)) satisfies LabWorker);
