// Devices that speak the protocol from Node, for tests and benchmarks.
import { WebSocket, type ClientOptions } from 'ws';
import { must, type Choice, type DecisionView } from '../../src/kernel/index.ts';
import {
  RoomApi,
  RoomClient,
  type Ack,
  type Command,
  type NewRoom,
  type RoomClientOptions,
  type RoomState,
  type Ticket,
} from '../../src/protocol/index.ts';

/** The real client, with a record of every byte that it is sent. */
export class Device extends RoomClient {
  readonly received: string[];
  readonly #sockets: WebSocket[];

  constructor(options: RoomClientOptions & { record?: boolean; socket?: ClientOptions }) {
    const received: string[] = [];
    const sockets: WebSocket[] = [];
    class Tapped extends WebSocket {
      constructor(url: string) {
        super(url, options.socket);
        sockets[0] = this;
        // A socket that is closed while it connects reports an error, after its other listeners have gone.
        this.on('error', () => undefined);
        if (options.record ?? true) this.on('message', (data: Buffer) => received.push(data.toString()));
      }
    }
    super({ ...options, WebSocket: Tapped });
    this.received = received;
    this.#sockets = sockets;
  }

  get ticket(): Ticket {
    return { code: this.code, token: must(this.state.token) };
  }

  get socket(): WebSocket {
    return must(this.#sockets[0]);
  }

  /** Resolves to the first truthy value that `read` gives. */
  until<V>(read: (state: RoomState) => V): Promise<NonNullable<V>> {
    return new Promise((resolve) => {
      const check = (): void => {
        const value = read(this.state);
        if (!value) return;
        unsubscribe();
        resolve(value);
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  /** Sends a command that must not be refused. */
  async must(command: Command): Promise<Ack> {
    const ack = await this.send(command);
    if (ack.refused) throw new Error(`${command.type} was refused: ${ack.refused.reason}`);
    return ack;
  }

  async refusal(command: Command): Promise<string | undefined> {
    return (await this.send(command)).refused?.reason;
  }

  decision(): Promise<DecisionView> {
    return this.until(({ view }) => view?.decisions[0]);
  }

  /** Waits for a decision and answers it, by default with its default. */
  async choose(pick = (decision: DecisionView): Choice => decision.default): Promise<Ack> {
    const decision = await this.decision();
    return this.send(answerTo(decision, pick(decision)));
  }

  async playOut(pick?: (decision: DecisionView) => Choice): Promise<void> {
    for (;;) {
      await this.until(({ view }) => view?.outcome ?? view?.decisions[0]);
      if (this.state.view?.outcome) return;
      await this.choose(pick);
    }
  }
}

export function answerTo({ id, seat, default: fallback }: DecisionView, choice: unknown = fallback): Command {
  return { type: 'input', input: { type: 'choose', seat, decision: id, choice } };
}

/** Makes a room, and seats a device in each seat that is a person's. Seats take the servers in turn. */
export async function gather(
  bases: readonly string[],
  room: Omit<NewRoom, 'name'>,
  open = (options: RoomClientOptions): Device => new Device(options),
): Promise<[Device, ...Device[]]> {
  const base = (seat: number): string => must(bases[seat % bases.length]);
  const ticket = await new RoomApi(base(0)).create({ ...room, name: 'P0' });
  const host = open({ base: base(0), ...ticket });
  const { seats, terms, started } = await host.until(({ room: view }) => view);
  const guests: Device[] = [];
  for (const [seat, { player }] of seats.entries()) {
    if (player !== 'human' || seat === host.state.me?.seat) continue;
    const guest = open({ base: base(seat), code: ticket.code });
    await guest.must({ type: 'join', name: `P${seat}`, seat });
    if (!started) await guest.must({ type: 'agree', terms, agreed: true });
    guests.push(guest);
  }
  return [host, ...guests];
}
