import type { RuleKey } from './edition.ts';

/** Follows which house rules are at work, to name them in events and to count how often each fires. */
export class Causes {
  /** How often each rule has fired, by its index. */
  readonly counts: number[];
  /** Off outside of play, so that previews and views count nothing. */
  live = false;
  /** The rule whose own code is running. */
  actor: RuleKey | undefined;
  /** The rules behind the frame that is running. */
  #inherited: readonly string[] | undefined;
  /** The rules that have changed a value in this step. */
  #changers: string[] | undefined;
  /** Which applied choice this is. Setting up counts with the first. */
  #choice = 1;
  readonly #lastFired: number[];

  constructor(rules: number) {
    this.counts = new Array<number>(rules).fill(0);
    this.#lastFired = this.counts.slice();
  }

  endChoice(): void {
    this.#choice++;
  }

  beginStep(actor: RuleKey | undefined, inherited: readonly string[] | undefined): void {
    this.actor = actor;
    this.#inherited = inherited;
    this.#changers = undefined;
  }

  fire({ index }: RuleKey): void {
    if (!this.live || this.#lastFired[index] === this.#choice) return;
    this.#lastFired[index] = this.#choice;
    this.counts[index] = (this.counts[index] ?? 0) + 1;
  }

  changed(rule: RuleKey): void {
    if (!this.live) return;
    this.fire(rule);
    this.#changers ??= [];
    if (!this.#changers.includes(rule.id)) this.#changers.push(rule.id);
  }

  /** The ids of the rules behind what is happening now. */
  current(): readonly string[] | undefined {
    if (!this.actor && !this.#inherited && !this.#changers) return undefined;
    const own = this.actor ? [this.actor.id] : [];
    return [...new Set([...own, ...(this.#inherited ?? []), ...(this.#changers ?? [])])];
  }
}
