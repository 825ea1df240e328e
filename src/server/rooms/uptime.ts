/** Deadlines are looked for twice a second, so a gap this long means that the server or its database was away. */
const OUTAGE_MS = 3000;

/** Notices when this process was not serving: before it started, while its machine slept, or without its database. */
export class Uptime {
  #since = 0;
  #seenAt = -Infinity;

  constructor(
    /** How long people are given to come back after an outage. */
    readonly returnMs: number,
  ) {}

  /** Notes that the database has just answered. */
  beat(now: number): void {
    this.#since = this.since(now);
    this.#seenAt = now;
  }

  /** When the last outage ended, or `now` during one. */
  since(now: number): number {
    return now - this.#seenAt > OUTAGE_MS ? now : this.#since;
  }
}
