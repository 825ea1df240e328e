import { Rng, type RngState } from '../data/rng.ts';
import type { Chance } from './state.ts';

/** A game's named streams of chance. They run outside the state, and are written back to it when it is read. */
export class Streams {
  readonly #chance: Chance;
  readonly #running = new Map<string, Rng>();
  /** The round's keyed rolls by purpose, if any has been made since the state was last read. */
  #made: Map<string, number> | undefined;

  constructor(chance: Chance) {
    this.#chance = chance;
  }

  get(name: string): Rng {
    let rng = this.#running.get(name);
    if (!rng) {
      const { key, streams } = this.#chance;
      const stored = streams[name];
      rng = stored ? new Rng(stored) : Rng.from(`${key.join()}/${name}`);
      this.#running.set(name, rng);
    }
    return rng;
  }

  get isKeyed(): boolean {
    return this.#chance.rolls !== undefined;
  }

  /** The stream of one keyed roll. No roll for another purpose, or in another round, has any bearing on it. */
  forRoll(purpose: string, round: number): Rng {
    let { rolls } = this.#chance;
    if (!rolls || round > rolls.round) {
      rolls = this.#chance.rolls = { round, made: {} };
      this.#made = new Map();
    }
    this.#made ??= new Map(Object.entries(rolls.made));
    const made = this.#made.get(purpose) ?? 0;
    this.#made.set(purpose, made + 1);
    return Rng.keyed(this.#chance.key, purpose, rolls.round, made);
  }

  flush(): void {
    for (const [name, rng] of this.#running) this.#chance.streams[name] = rng.state;
    const { rolls } = this.#chance;
    if (rolls && this.#made) for (const [purpose, made] of this.#made) rolls.made[purpose] = made;
    this.#made = undefined;
  }

  reseed(key: RngState): void {
    this.#running.clear();
    this.#made = undefined;
    this.#chance.key = key;
    this.#chance.streams = {};
    if (this.isKeyed) this.#chance.rolls = { round: 0, made: {} };
  }
}
