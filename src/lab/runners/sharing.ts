import type { ArmResult, Runner } from '../batch.ts';

/** A runner, and the most batches that it may have in hand. */
export interface Share {
  readonly runner: Runner;
  readonly inHand: number;
}

/** Gives each batch, in order, to the first runner that has room for it. */
export function sharingRunner(shares: readonly Share[]): Runner {
  const free = shares.flatMap(({ runner, inHand }) => Array<Runner>(inHand).fill(runner));
  const waiting: ((runner: Runner) => void)[] = [];
  return {
    slots: shares.reduce((total, { runner }) => total + runner.slots, 0),
    async run(batch): Promise<ArmResult[]> {
      const runner = free.shift() ?? (await new Promise<Runner>((resolve) => waiting.push(resolve)));
      try {
        return await runner.run(batch);
      } finally {
        const next = waiting.shift();
        if (next) next(runner);
        else free.push(runner);
      }
    },
    async close() {
      waiting.length = 0;
      await Promise.all(shares.map(({ runner }) => runner.close()));
    },
  };
}
