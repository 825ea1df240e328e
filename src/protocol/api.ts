import { english, InputError, msg, type Text } from '../kernel/index.ts';
import type { Command } from './client-messages.ts';
import { newCommandId } from './code.ts';
import { LIMITS } from './limits.ts';
import {
  ROUTES,
  type Failure,
  type NewRoom,
  type PushInfo,
  type RoomSummary,
  type ServerInfo,
  type SummaryRequest,
  type Ticket,
} from './routes.ts';
import type { Ack } from './server-messages.ts';
import { textIn } from './words.ts';

/** The server's HTTP routes. What the server turns down is thrown as an `InputError`, with its reason. */
export class RoomApi {
  /** `base` is the app's address, and ends in a slash. `word` puts a reason into the reader's language. */
  constructor(
    readonly base: string,
    private readonly word: (text: Text) => string = english,
  ) {}

  async info(): Promise<ServerInfo> {
    return (await this.#request(ROUTES.server)).json() as Promise<ServerInfo>;
  }

  async push(): Promise<PushInfo> {
    return (await this.#request(ROUTES.push)).json() as Promise<PushInfo>;
  }

  /** Carries out a member's command with no socket, and so without taking the room from their other device. */
  async command({ code, token }: Ticket, command: Command): Promise<void> {
    const { refused } = await this.#post<Ack>(ROUTES.commands(code), { id: newCommandId(), command }, bearer(token));
    if (refused) throw new InputError(this.word(textIn(refused, 'reason')));
  }

  create(room: NewRoom): Promise<Ticket> {
    return this.#post(ROUTES.rooms, room);
  }

  /** A room that is gone, or that does not know the ticket's token, is left out. */
  async summaries(tickets: readonly SummaryRequest[]): Promise<RoomSummary[]> {
    const rooms: RoomSummary[] = [];
    for (let first = 0; first < tickets.length; first += LIMITS.summaries) {
      const batch = await this.#post<RoomSummary[]>(ROUTES.summaries, tickets.slice(first, first + LIMITS.summaries));
      rooms.push(...batch.map((room) => ({ ...room, ticket: first + room.ticket })));
    }
    return rooms;
  }

  /** The text of a save if the game is over, and otherwise of a `SeatExport`. */
  async export({ code, token }: Ticket): Promise<string> {
    return (await this.#request(ROUTES.export(code), { headers: bearer(token) })).text();
  }

  async #post<Reply>(route: string, body: unknown, headers = {}): Promise<Reply> {
    const init = {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    return (await this.#request(route, init)).json() as Promise<Reply>;
  }

  async #request(route: string, init?: RequestInit): Promise<Response> {
    const response = await fetch(new URL(route, this.base), init);
    if (response.ok) return response;
    const { error, messages } = (await response.json().catch(() => ({}))) as Partial<Failure>;
    const status = `${response.status} ${response.statusText}`;
    const reason = error ? textIn({ error, messages }, 'error') : msg('The server answered {status}.', { status });
    throw new InputError(this.word(reason));
  }
}

const bearer = (token: string): Record<string, string> => ({ authorization: `Bearer ${token}` });
