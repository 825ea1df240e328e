import { Edition, must, upgradeSetup, type Registry, type Seed, type Setup } from '../kernel/index.ts';
import { playPairs, type Pair, type Pairing } from './pairing.ts';
import { probeFor } from './probes/index.ts';
import { Course, type Heat, type Trial } from './trial.ts';

/** Some numbered games, each to be played under every set-up. It is plain JSON, so it can go to any worker. */
export interface Batch {
  readonly arms: readonly Setup[];
  /** With these, only the arms that are in one are played, side by side. */
  readonly pairs?: readonly Pair[];
  readonly first: number;
  readonly games: number;
}

/** The games of a batch under one set-up. */
export interface ArmResult {
  readonly trials: readonly Trial[];
  readonly heat: Heat;
  /** For each pair in which this is the arm that is on, by the arm that is off. */
  readonly pairings?: Readonly<Record<number, readonly Pairing[]>>;
}

interface ArmInPlay extends ArmResult {
  readonly trials: Trial[];
  readonly pairings: Record<number, Pairing[]>;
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

  async play({ arms, pairs, first, games }: Batch): Promise<ArmResult[]> {
    const results = arms.map((): ArmInPlay => ({ trials: [], heat: {}, pairings: {} }));
    const played = pairs ? [...new Set(pairs.flatMap(({ off, on }) => [off, on]))] : [...arms.keys()];
    const compared = pairs?.flatMap(({ rules }) => rules);
    const starters = new Map<number, (game: number) => Course>();
    for (const arm of played) {
      const [setup, { heat }] = [must(arms[arm]), must(results[arm])];
      const [edition, probe] = await Promise.all([this.#edition(setup), probeFor(setup.game)]);
      starters.set(arm, (game) => new Course(edition, probe, gameSeed(setup.seed, game), heat, compared));
    }
    for (let game = first; game < first + games; game++) {
      const courses = new Map([...starters].map(([arm, start]) => [arm, start(game)]));
      playPairs(pairs ?? [], (arm) => must(courses.get(arm))).forEach((pairing, index) => {
        const { off, on } = must(pairs?.[index]);
        (must(results[on]).pairings[off] ??= [])[game - first] = pairing;
      });
      for (const [arm, course] of courses) results[arm]?.trials.push(course.finish());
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
