import { InputError } from '../kernel/index.ts';
import { LIMITS } from './limits.ts';
import { ROUTES, type NewRoom, type RoomSummary, type ServerInfo, type Ticket } from './routes.ts';

/** The server's HTTP routes. What the server turns down is thrown as an `InputError`, with its reason. */
export class RoomApi {
  /** `base` is the app's address, and ends in a slash. */
  constructor(readonly base: string) {}

  async info(): Promise<ServerInfo> {
    return (await this.#request(ROUTES.server)).json() as Promise<ServerInfo>;
  }

  create(room: NewRoom): Promise<Ticket> {
    return this.#post(ROUTES.rooms, room);
  }

  /** A room that is gone, or that does not know the ticket's token, is left out. */
  async summaries(tickets: readonly Ticket[]): Promise<RoomSummary[]> {
    const rooms: RoomSummary[] = [];
    for (let first = 0; first < tickets.length; first += LIMITS.summaries) {
      const batch = await this.#post<RoomSummary[]>(ROUTES.summaries, tickets.slice(first, first + LIMITS.summaries));
      rooms.push(...batch.map((room) => ({ ...room, ticket: first + room.ticket })));
    }
    return rooms;
  }

  /** The text of a save if the game is over, and otherwise of a `SeatExport`. */
  async export({ code, token }: Ticket): Promise<string> {
    return (await this.#request(ROUTES.export(code), { headers: { authorization: `Bearer ${token}` } })).text();
  }

  async #post<Reply>(route: string, body: unknown): Promise<Reply> {
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    return (await this.#request(route, init)).json() as Promise<Reply>;
  }

  async #request(route: string, init?: RequestInit): Promise<Response> {
    const response = await fetch(new URL(route, this.base), init);
    if (response.ok) return response;
    const { error } = (await response.json().catch(() => ({}))) as { error?: string };
    throw new InputError(error ?? `The server answered ${response.status} ${response.statusText}.`);
  }
}
