import type { RawData, WebSocket } from 'ws';
import { english, InputError, msg, parseWith, readJson, worded, type Text } from '../../kernel/index.ts';
import {
  commandSchema,
  envelopeSchema,
  FAREWELLS,
  PROTOCOL,
  TRY_AGAIN_LATER,
  type Envelope,
  type Farewell,
  type Hello,
  type ServerMessage,
} from '../../protocol/index.ts';
import type { Limits } from '../limits.ts';
import type { DropReason, Metrics } from '../metrics.ts';
import type { Feed, Peer } from '../rooms/feed.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { MESSAGE_LIMITS } from './api.ts';

const BURST_SECONDS = 3;
/** A close frame has room for 123 bytes of reason. */
const REASON_BYTES = 120;

/** With this much waiting to be sent, a client is sent nothing but answers until it has caught up. */
const BEHIND_BYTES = 64 * 1024;

export interface ConnectionContext {
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly metrics: Metrics;
}

/** One socket: it checks what comes in, and hands it to a room. */
export class Connection implements Peer {
  #joined: { readonly room: Room; readonly feed: Feed } | undefined;
  #takesClosing = false;
  /** What it has been sent since it fell behind, if it has. */
  #backlog: number | undefined;
  #answered = true;
  #beats = 0;
  #allowance = Infinity;
  #allowedAt = Date.now();

  constructor(
    private readonly socket: WebSocket,
    readonly client: string,
    private readonly code: string,
    private readonly context: ConnectionContext,
  ) {
    socket.on('message', (data) => this.#receive(data));
    // The library answers each ping, and its answers would pile up for a client that does not read them.
    socket.on('ping', () => this.#admit());
    socket.on('pong', () => (this.#answered = true));
    // The library has already closed the socket, with the code that says what the client did wrong.
    socket.on('error', () => context.metrics.dropped.inc({ reason: 'invalid' }));
    socket.on('close', () => this.leave());
  }

  get isBehind(): boolean {
    return this.#backlog !== undefined;
  }

  send(message: ServerMessage): void {
    const text = JSON.stringify(message);
    if (this.#backlog !== undefined) {
      this.#backlog += text.length;
      return this.#backlog > this.context.limits['backlog-kb'] * 1024 ? this.#drop('backlog') : this.socket.send(text);
    }
    if (this.socket.bufferedAmount + text.length < BEHIND_BYTES) return this.socket.send(text);
    this.#backlog = 0;
    this.socket.send(text, (error) => {
      this.#backlog = undefined;
      if (!error) void this.#joined?.room.catchUp();
    });
  }

  close(farewell?: Farewell, reason: Text = ''): void {
    if (this.#takesClosing && farewell) this.send(worded({ type: 'closing', farewell, reason } as const));
    const shortened = new TextDecoder().decode(Buffer.from(english(reason)).subarray(0, REASON_BYTES));
    this.socket.close(farewell ? FAREWELLS[farewell] : TRY_AGAIN_LATER, shortened);
  }

  leave(): void {
    void this.#joined?.room.detach(this.#joined.feed);
    this.#joined = undefined;
  }

  /** Called at each heartbeat. It drops a client that has not answered since the last, or has never said hello. */
  check(): void {
    if (!this.#answered || (this.#beats++ > 0 && !this.#joined)) return this.#drop('silent');
    this.#answered = false;
    this.socket.ping();
  }

  #drop(reason: DropReason): void {
    if (this.socket.readyState === this.socket.OPEN) this.context.metrics.dropped.inc({ reason });
    this.socket.terminate();
  }

  /** Counts something that has come in against the rate, and says whether it is to be read. */
  #admit(): boolean {
    if (this.socket.readyState !== this.socket.OPEN) return false;
    if (this.#isWithinRate()) return true;
    this.context.metrics.dropped.inc({ reason: 'rate' });
    this.close(undefined, msg('Too many messages.'));
    return false;
  }

  #receive(data: RawData): void {
    if (!this.#admit()) return;
    try {
      this.#handle(parseWith(envelopeSchema, readJson(data as Buffer, MESSAGE_LIMITS)));
    } catch (error) {
      this.context.metrics.dropped.inc({ reason: 'invalid' });
      this.close('invalid', (error as Error).message);
    }
  }

  #isWithinRate(): boolean {
    const now = Date.now();
    const rate = this.context.limits['messages-per-second'];
    const earned = (Math.max(0, now - this.#allowedAt) * rate) / 1000;
    this.#allowance = Math.min(rate * BURST_SECONDS, this.#allowance + earned) - 1;
    this.#allowedAt = now;
    return this.#allowance >= 0;
  }

  #handle(message: Envelope): void {
    if (message.type === 'hello') return this.#greet(message);
    if (!this.#joined) throw new InputError('The first message must be a hello.');
    if (message.type === 'ping') return this.send({ type: 'pong', now: Date.now() });
    try {
      void this.#joined.room.command(this.#joined.feed, {
        ...message,
        command: parseWith(commandSchema, message.command),
      });
    } catch (error) {
      const refused = { code: 'invalid', reason: (error as Error).message } as const;
      this.send({ type: 'update', now: Date.now(), ack: { id: message.id, refused } });
    }
  }

  #greet(hello: Hello): void {
    if (this.#joined) throw new InputError('A socket says hello once.');
    this.#takesClosing = hello.closing ?? false;
    if (hello.protocol !== PROTOCOL)
      return this.close('outdated', msg('The app and the server are different releases.'));
    const room = this.context.rooms.get(this.code);
    this.#joined = { room, feed: room.attach(this, hello) };
  }
}
