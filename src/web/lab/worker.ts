import { BatchPlayer, type ArmResult, type Batch } from '../../lab/batch.ts';
import { probeFor } from '../../lab/probes/index.ts';
import { expose } from '../app/expose.ts';
import { loadGame, loadRegistry } from '../app/registry.ts';

const player = loadRegistry().then((registry) => new BatchPlayer(registry));

export interface LabWorker {
  load(game: string): Promise<void>;
  play(batch: Batch): Promise<ArmResult[]>;
}

expose({
  async load(game) {
    await Promise.all([loadGame(game), probeFor(game)]);
  },
  play: async (batch) => (await player).play(batch),
} satisfies LabWorker);
