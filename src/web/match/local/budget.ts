import { sum } from '../../../kernel/index.ts';

/** In milliseconds at normal speed. Fewer than three bots have as long as three. */
const FOR_EACH_BOT = 3000;
const FEWEST_BOTS = 3;
/** What is kept back while a bot is still due, in case the forecast has fallen short. */
const RESERVE = 1200;

/**
 * The time that a person may be kept waiting between two of their decisions. Where the bots do more than fits, every step
 * is hurried alike, so that the last bot is as easy to follow as the first.
 */
export class Budget {
  #left: number;
  #ahead: number[] = [];

  constructor(bots: number) {
    this.#left = FOR_EACH_BOT * Math.max(bots, FEWEST_BOTS);
  }

  /** Takes the lengths of the steps that are expected after this one. */
  expect(beats: readonly number[]): void {
    this.#ahead = [...beats];
  }

  spend(milliseconds: number): void {
    this.#left = Math.max(0, this.#left - milliseconds);
  }

  /** Pays for a step, and gives the share of its full length that it may take. */
  take(beat: number, isLast: boolean): number {
    this.#ahead.shift();
    const wanted = beat + (isLast ? 0 : Math.max(sum(this.#ahead), RESERVE));
    const share = wanted > this.#left ? this.#left / wanted : 1;
    this.spend(beat * share);
    return share;
  }
}
