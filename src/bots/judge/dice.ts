import { must, type Face, type Rng } from '../../kernel/index.ts';

/** How often a choice that rolls is tried: once for each face of a die. */
export const DEALS = 6;

/** Over the deals, the nth die to be rolled shows each of its faces once: a Latin hypercube. */
export class Dice {
  /** How many have been rolled. */
  count = 0;
  readonly #orders: number[][] = [];

  constructor(private readonly rng: Rng) {}

  of(deal: number): (roll: { die: { faces: readonly Face[] }; count: number }) => Face[] {
    let rolled = 0;
    return ({ die: { faces }, count }) =>
      Array.from({ length: count }, () => {
        this.count++;
        const order = (this.#orders[rolled++] ??= this.#newOrder());
        return must(faces[Math.floor(must(order[deal]) * faces.length)]);
      });
  }

  #newOrder(): number[] {
    return this.rng.shuffle(Array.from({ length: DEALS }, (_, deal) => (deal + this.rng.fraction()) / DEALS));
  }
}
