import { Edition, upgradeSetup, type Registry, type Seed, type Setup } from '../kernel/index.ts';
import { probeFor } from './probes/index.ts';
import { playTrial, type Heat, type Trial } from './trial.ts';

/** Some numbered games, each to be played under every set-up. It is plain JSON, so it can go to any worker. */
export interface Batch {
  readonly arms: readonly Setup[];
  readonly first: number;
  readonly games: number;
}

/** The games of a batch under one set-up. */
export interface ArmResult {
  readonly trials: readonly Trial[];
  readonly heat: Heat;
}

/** Where batches are played: in this thread, in others, or on other machines. The result is the same. */
export interface Runner {
  /** How many batches it can usefully be given at once. */
  readonly slots: number;
  /** How many games of heuristic play dwarf the cost of sending them, if that is more than usual. */
  readonly gamesInABatch?: number;
  run(batch: Batch): Promise<ArmResult[]>;
  close(): Promise<void>;
}

export const gameSeed = (seed: Seed, index: number): string => `${seed}/${index}`;

const MOST_EDITIONS_KEPT = 64;

/** Plays batches. It keeps the set-ups that it has compiled, since their look-up tables are slow to fill. */
export class BatchPlayer {
  readonly #editions = new Map<string, Edition>();

  constructor(private readonly registry: Registry) {}

  async play({ arms, first, games }: Batch): Promise<ArmResult[]> {
    const results: ArmResult[] = [];
    for (const setup of arms) {
      const [edition, probe] = await Promise.all([this.#edition(setup), probeFor(setup.game)]);
      const heat: Heat = {};
      const trials = Array.from({ length: games }, (_, n) =>
        playTrial(edition, probe, gameSeed(setup.seed, first + n), heat),
      );
      results.push({ trials, heat });
    }
    return results;
  }

  async #edition(setup: Setup): Promise<Edition> {
    const key = JSON.stringify(setup);
    const definition = await this.registry.load(setup.game);
    // A queue may hold batches that an older release put there.
    const edition = this.#editions.get(key) ?? new Edition(definition, upgradeSetup(definition, setup));
    if (this.#editions.size > MOST_EDITIONS_KEPT) this.#editions.clear();
    this.#editions.set(key, edition);
    return edition;
  }
}
