import { sha256 } from '@noble/hashes/sha2';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { must } from './must.ts';

const utf8 = new TextEncoder();

/** Four 32-bit words. */
export type RngState = readonly number[];

/** MurmurHash3's finaliser: each bit of the result depends on every bit of the word. */
function stirred(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return twice ^ (twice >>> 16);
}

/** A seeded stream of chance. */
export class Rng {
  readonly #generator: RandomGenerator;

  constructor(state: RngState) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** The seed is hashed, because the generator's first numbers follow a pattern for neighbouring seeds. */
  static from(seed: string | number): Rng {
    const words = [0, 0, 0, 0];
    const digest = sha256(utf8.encode(String(seed)));
    for (let byte = 0; byte < 16; byte++) words[byte >> 2] = (must(words[byte >> 2]) << 8) | must(digest[byte]);
    return new Rng(words);
  }

  /** One of a key's many short streams, for a purpose and a turn. It is far quicker to start than `from`, but keeps no secret. */
  static keyed(key: RngState, purpose: string, round: number, turn: number): Rng {
    let tag = stirred(stirred(round + 1) + turn);
    for (let index = 0; index < purpose.length; index++) tag = Math.imul(tag ^ purpose.charCodeAt(index), 0x0100_0193);
    return new Rng(key.map((word) => (tag = stirred(tag + word))));
  }

  get state(): RngState {
    return this.#generator.getState();
  }

  /**
   * A whole number from 0 up to, but not including, `bound`, which is below 2^31. It gives what pure-rand's `uniformInt`
   * does, without that one's floating-point division.
   */
  int(bound: number): number {
    for (;;) {
      const drawn = (this.#generator.next() ^ 0x8000_0000) >>> 0;
      const value = (drawn % (bound >>> 0)) | 0;
      // The last run of `bound` numbers is cut short, and would favour low values.
      if (drawn - value + bound <= 2 ** 32) return value;
    }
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
