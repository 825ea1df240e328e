import { sha256 } from '@noble/hashes/sha2';
import { utf8ToBytes } from '@noble/hashes/utils';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { must } from './must.ts';

/** Four 32-bit words. */
export type RngState = readonly number[];

/** A seeded stream of chance. */
export class Rng {
  readonly #generator: RandomGenerator;

  constructor(state: RngState) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** The seed is hashed, because the generator's first numbers follow a pattern for neighbouring seeds. */
  static from(seed: string | number): Rng {
    const digest = new DataView(sha256(utf8ToBytes(String(seed))).buffer);
    return new Rng([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  }

  get state(): RngState {
    return this.#generator.getState();
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number {
    return uniformInt(this.#generator, 0, bound - 1);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  pick<V>(items: readonly V[]): V {
    if (items.length === 0) throw new Error('There is nothing to pick from.');
    return must(items[this.int(items.length)]);
  }

  /** Shuffles in place, and returns the same list. */
  shuffle<V>(items: V[]): V[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const item = items[last] as V;
      items[last] = items[other] as V;
      items[other] = item;
    }
    return items;
  }

  /** 128 fresh bits, to key other streams with. */
  key(): RngState {
    return [0, 1, 2, 3].map(() => this.#generator.next());
  }
}
