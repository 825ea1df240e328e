import ReconnectingSocket from 'partysocket/ws';
import { msg, worded } from '../kernel/index.ts';
import { newCommandId } from './code.ts';
import { PROTOCOL, type ClientMessage, type Command, type CommandMessage } from './client-messages.ts';
import { LIMITS } from './limits.ts';
import { applyUpdate, UNKNOWN_ROOM, type RoomState } from './room-state.ts';
import { ROUTES } from './routes.ts';
import {
  FAREWELLS,
  TRY_AGAIN_LATER,
  type Ack,
  type Closing,
  type Farewell,
  type ServerMessage,
} from './server-messages.ts';

const PROBE_EVERY_MS = 15_000;
/** A link that stays silent for this long after a message is taken to be dead, whatever the socket says. */
const PATIENCE_MS = 10_000;

export interface RoomClientOptions {
  /** The app's address, ending in a slash. */
  readonly base: string;
  readonly code: string;
  readonly token?: string;
  /** What an earlier client left unanswered. */
  readonly unsent?: readonly CommandMessage[];
  /** Whether to ask for views as patches, as it does unless told otherwise. */
  readonly deltas?: boolean;
  /** A fixed pause before each try to reconnect. Without it the pause grows, and differs between clients. */
  readonly retryMs?: number;
  /** For a platform that has none of its own. */
  readonly WebSocket?: unknown;
}

/**
 * One device's link to a room. It reconnects by itself, and sends each command until the server has answered it.
 * Commands go one at a time, which keeps their order and lets the server know a repeat by a few ids.
 */
export class RoomClient {
  readonly code: string;
  #state: RoomState;
  readonly #socket: ReconnectingSocket;
  readonly #listeners = new Set<() => void>();
  readonly #answers = new Map<string, (ack: Ack) => void>();
  readonly #prober = setInterval(() => this.probe(), PROBE_EVERY_MS);
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #inFlight: string | undefined;
  #closing: Closing | undefined;

  constructor({ base, code, token, unsent = [], deltas = true, retryMs, WebSocket }: RoomClientOptions) {
    this.code = code;
    this.#state = { ...UNKNOWN_ROOM, token, unsent };
    const url = new URL(ROUTES.socket(code), base).href.replace(/^http/, 'ws');
    this.#socket = new ReconnectingSocket(url, [], {
      WebSocket,
      minReconnectionDelay: retryMs ?? 250 + Math.random() * 500,
      maxReconnectionDelay: retryMs ?? 4000 + Math.random() * 2000,
      connectionTimeout: PATIENCE_MS,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => this.#greet(deltas);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data as string) as ServerMessage);
    this.#socket.onclose = ({ code, reason }) => this.#lost(code, reason);
  }

  get state(): RoomState {
    return this.#state;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Resolves when the server has stored or refused the command, by which time `state` shows its effect. */
  send(command: Command): Promise<Ack> {
    const message: CommandMessage = { type: 'command', id: newCommandId(), command };
    if (new Blob([JSON.stringify(message)]).size > LIMITS.messageBytes) {
      const reason = msg('That is too large to send. The limit is {size} KB.', { size: LIMITS.messageBytes / 1024 });
      return Promise.resolve({ id: message.id, refused: worded({ code: 'invalid', reason } as const) });
    }
    return new Promise((resolve) => {
      this.#answers.set(message.id, resolve);
      this.#set({ ...this.#state, unsent: [...this.#state.unsent, message] });
    });
  }

  /** Checks that the link is alive. Call it when the device wakes, since a dead socket can look open for minutes. */
  probe(): void {
    if (this.#state.link === 'open') this.#transmit({ type: 'ping' });
  }

  close(): void {
    if (this.#state.link === 'closed') return;
    this.#set({ ...this.#state, link: 'closed' });
    clearInterval(this.#prober);
    this.#calm();
    this.#socket.close();
  }

  #greet(deltas: boolean): void {
    const { token, view, log } = this.#state;
    const last = log.at(-1);
    this.#transmit({
      type: 'hello',
      protocol: PROTOCOL,
      workshop: true,
      deltas,
      closing: true,
      token,
      log: view && last && { viewer: view.viewer, last: last.id },
    });
  }

  #transmit(message: ClientMessage): void {
    this.#watchdog ??= setTimeout(() => {
      // A socket that is already closing is replaced without a close event.
      this.#lost();
      this.#socket.reconnect();
    }, PATIENCE_MS);
    this.#socket.send(JSON.stringify(message));
  }

  #calm(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #receive(message: ServerMessage): void {
    this.#calm();
    if (message.type === 'closing') this.#closing = message;
    if (message.type !== 'update' || this.#state.link === 'closed') return;
    this.#set(applyUpdate(this.#state, message, Date.now()));
    if (!message.ack) return;
    this.#answers.get(message.ack.id)?.(message.ack);
    this.#answers.delete(message.ack.id);
  }

  #lost(code?: number, brief = ''): void {
    if (this.#state.link === 'closed') return;
    this.#calm();
    this.#inFlight = undefined;
    const { farewell, reason = brief, messages } = this.#closing ?? {};
    this.#closing = undefined;
    const kind = farewell ?? (Object.keys(FAREWELLS) as Farewell[]).find((each) => FAREWELLS[each] === code);
    const outage = code === TRY_AGAIN_LATER && reason ? reason : this.#state.outage;
    this.#set({ ...this.#state, link: 'connecting', outage, farewell: kind && { kind, reason, messages } });
    if (kind) this.close();
  }

  #set(state: RoomState): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
    // Listeners come first, so that a device has stored a command before the server can have it.
    const [next] = this.#state.unsent;
    if (this.#state.link !== 'open' || !next || next.id === this.#inFlight) return;
    this.#inFlight = next.id;
    this.#transmit(next);
  }
}
