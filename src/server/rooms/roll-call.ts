import type { Store } from '../store/store.ts';
import { newSecret } from './secrets.ts';

export const ROLL_CALL_EVERY_MS = 5000;
/** A process that has not answered for this long is taken to have died, and its connections with it. */
const SILENCE_MS = 20_000;
const FORGET_AFTER_MS = 60 * 60 * 1000;

/** Knows which processes are running, since one that is killed cannot mark its players as away. */
export class RollCall {
  readonly #id = newSecret();
  #connections = 0;
  #hasAnswered = false;

  constructor(private readonly store: Store) {}

  newConnection(): string {
    return `${this.#id}.${this.#connections++}`;
  }

  /** Says that this process is running. One that starts alone need not wait to know that those before it have ended. */
  async answer(now: number): Promise<void> {
    const isFirst = this.store.isAlone && !this.#hasAnswered;
    await this.store.noteProcess(this.#id, now, isFirst ? Number.MAX_SAFE_INTEGER : now - FORGET_AFTER_MS);
    this.#hasAnswered = true;
  }

  /** Which have ended, of some connections that their rooms on this process do not have. */
  async endedAmong(connections: readonly string[]): Promise<string[]> {
    const foreign = connections.some((each) => !each.startsWith(this.#id));
    const running = foreign ? await this.store.processesSeen(Date.now() - SILENCE_MS) : [];
    return connections.filter((each) => !running.some((id) => id !== this.#id && each.startsWith(id)));
  }
}
