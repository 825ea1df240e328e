/** Follows who leads on points. A tie is no change of lead: it takes another side going ahead. */
export class Lead {
  changes = 0;
  readonly #scores: number[];
  /** The furthest that each side has been behind. */
  readonly #deficits: number[];
  #leader: number | undefined;

  constructor(sides: number) {
    this.#scores = new Array<number>(sides).fill(0);
    this.#deficits = [...this.#scores];
  }

  score(side: number, total: number): void {
    const scores = this.#scores;
    scores[side] = total;
    const best = Math.max(...scores);
    scores.forEach((score, each) => (this.#deficits[each] = Math.max(this.#deficits[each] ?? 0, best - score)));
    const leader = scores.indexOf(best);
    if (leader !== scores.lastIndexOf(best)) return;
    if (this.#leader !== undefined && leader !== this.#leader) this.changes++;
    this.#leader = leader;
  }

  /** Whether the side that leads now was once behind by a third of its present score, or more. */
  get isComeback(): boolean {
    const side = this.#leader ?? 0;
    const deficit = this.#deficits[side] ?? 0;
    return deficit > 0 && deficit * 3 >= (this.#scores[side] ?? 0);
  }
}
