import { EventEmitter, once } from 'node:events';
import { Rng } from '../../src/kernel/index.ts';
import type { Command } from '../../src/protocol/index.ts';
import { answerTo, Device, gather } from '../../test/online/devices.ts';
import { makeMany } from './setting.ts';

/** A choice can never apply twice, as its decision closes. A line of chat could, so some are mixed in. */
const CHAT_ONE_IN = 8;
const RETRY_MS = 150;

/** Rooms of real clients that play the neutral game as fast as it goes, and note what they were told. */
export class Crowd {
  readonly acknowledged = new Map<string, Command[]>();
  /** Every command is legal when it is made, so each refusal is a repeat that was not recognised. */
  refused = 0;
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #rng = Rng.from('crowd');
  #wanted = 0;
  #lines = 0;

  private constructor(private readonly devices: readonly Device[]) {
    for (const device of devices) void this.#play(device);
  }

  static async gather(bases: readonly string[], rooms: number): Promise<Crowd> {
    const room = { game: 'neutral', proposal: { seats: ['human', 'human', 'human', 'human'] } } as const;
    const tables = await makeMany(rooms, async () => {
      const devices = await gather(
        bases,
        room,
        (options) => new Device({ ...options, record: false, retryMs: RETRY_MS }),
      );
      await devices[0].must({ type: 'start' });
      return devices;
    });
    return new Crowd(tables.flat());
  }

  get unanswered(): number {
    return this.devices.reduce((sum, { state }) => sum + state.unsent.length, 0);
  }

  /** Resolves the moment that this many more commands have been answered, while others are still on their way. */
  async play(commands: number): Promise<void> {
    this.#wanted = commands;
    this.#events.emit('go');
    await once(this.#events, 'enough');
  }

  /** Resolves when every device is connected, and has had every command answered. */
  async settle(): Promise<void> {
    await Promise.all(this.devices.map((each) => each.until(({ link, unsent }) => link === 'open' && !unsent.length)));
  }

  close(): void {
    for (const device of this.devices) device.close();
  }

  async #play(device: Device): Promise<void> {
    const told = this.acknowledged.get(device.code) ?? [];
    this.acknowledged.set(device.code, told);
    for (;;) {
      const decision = await device.decision();
      if (this.#wanted <= 0) await once(this.#events, 'go');
      const command: Command =
        this.#rng.int(CHAT_ONE_IN) === 0
          ? { type: 'chat', text: `Line ${this.#lines++}` }
          : answerTo(decision, this.#rng.pick(decision.offers).choice);
      if ((await device.send(command)).refused) this.refused++;
      else told.push(command);
      if (--this.#wanted === 0) this.#events.emit('enough');
    }
  }
}
