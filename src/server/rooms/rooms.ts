import { msg } from '../../kernel/index.ts';
import type { NewRoom, Ticket } from '../../protocol/index.ts';
import type { Pusher } from '../push/pusher.ts';
import type { Lobby } from '../store/records.ts';
import { unsubscribe, type Push } from './calls.ts';
import { TooManyRooms } from './errors.ts';
import { begin, newLobby } from './lobby.ts';
import { disconnect } from './presence.ts';
import { RollCall } from './roll-call.ts';
import { Room, type House } from './room.ts';
import { addMember, join } from './seating.ts';
import { hashOf, newCode, newSecret } from './secrets.ts';
import type { Services } from './services.ts';
import { proposalOf, resumeTable, unpackTable } from './tables.ts';
import { Uptime } from './uptime.ts';
import { WorkingCopy } from './working-copy.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** A room that was woken and has stored nothing since, as when its process died, is woken again after this long. */
const WAKE_RETRY_MS = 15_000;

export interface RoomPolicy {
  readonly roomsPerDay: number;
  /** How long a room with nobody in it stays in memory. */
  readonly idleSeconds: number;
  readonly returnSeconds: number;
  /** How long an unused room stays in the database; 0 is for ever. */
  readonly keepDays: number;
}

/** The rooms that this process has in memory, and the making of new ones. */
export class Rooms {
  readonly #held = new Map<string, Room>();
  readonly #house: House;
  #closed = false;

  constructor(
    private readonly services: Services,
    private readonly policy: RoomPolicy,
    pusher: Pusher,
  ) {
    this.#house = {
      uptime: new Uptime(policy.returnSeconds * 1000),
      roll: new RollCall(services.store),
      pusher,
      found: this.#found,
      changed: (code, pushes) => {
        void this.#held.get(code)?.refresh();
        this.#house.send(pushes);
      },
      send: (pushes) => pushes.forEach((push) => void this.#send(push)),
    };
  }

  get size(): number {
    return this.#held.size;
  }

  /** Whether there is such a room is found out by its first task. */
  get(code: string): Room {
    const room = this.#held.get(code) ?? new Room(code, this.services, this.#house);
    this.#held.set(code, room);
    return room;
  }

  async create({ game, kind = 'game', proposal, pace, name, seat, save }: NewRoom, client: string): Promise<Ticket> {
    const definition = await this.services.registry.load(game);
    const token = newSecret();
    const moved = save === undefined ? undefined : unpackTable(save);
    const lobby = newLobby(definition, kind, moved ? proposalOf(moved) : proposal, pace);
    const code = await this.#found(lobby, client, (room) => {
      const first = room.lobby.seats.findIndex(({ player }) => player === 'human');
      const host = addMember(room, { name, tokenHash: hashOf(token), connection: null });
      join(room, host, { name, seat: seat === undefined && first >= 0 ? first : seat });
      if (moved) resumeTable(room, moved);
      else if (kind === 'table') begin(room);
    });
    return { code, token };
  }

  /** Follows what other processes store. */
  watch(): Promise<void> {
    return this.services.store.watch({
      changed: ({ code, version }) => void this.#held.get(code)?.refresh(version),
      missed: () => this.#held.forEach((room) => void room.refresh()),
      held: () => [...this.#held.keys()],
    });
  }

  /** Wakes the rooms that have a deadline or a bot waiting, and lets go of idle ones. */
  async sweep(now: number): Promise<void> {
    for (const [code, room] of this.#held) {
      if (room.isIdle(now - this.policy.idleSeconds * 1000)) this.#held.delete(code);
    }
    const due = await this.services.store.claimDue(now, now + WAKE_RETRY_MS);
    this.#house.uptime.beat(Date.now());
    await Promise.all(due.map((code) => this.get(code).wake()));
  }

  /** Says that this process is running, and marks as away the players of any that is not. */
  async callRoll(now: number): Promise<void> {
    const { roll } = this.#house;
    await roll.answer(now);
    const rooms = [...this.#held.values()].map((room) => ({ room, elsewhere: room.elsewhere }));
    const ended = new Set(await roll.endedAmong(rooms.flatMap(({ elsewhere }) => elsewhere)));
    for (const { room, elsewhere } of rooms) {
      const lost = elsewhere.filter((connection) => ended.has(connection));
      if (lost.length > 0) void room.change((copy) => disconnect(copy, lost));
    }
  }

  async clearOld(now: number): Promise<void> {
    const { store, log } = this.services;
    if (this.policy.keepDays === 0) return;
    const codes = await store.deleteUnused(now - this.policy.keepDays * DAY_MS);
    for (const code of codes) void this.#held.get(code)?.refresh();
    if (codes.length > 0) log.info({ rooms: codes.length }, 'old rooms deleted');
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#held.values()].map((room) => room.close()));
  }

  async #send({ subscription, notice }: Push): Promise<void> {
    if ((await this.#house.pusher.send(subscription, notice)) !== 'dead' || this.#closed) return;
    await this.get(notice.code).change((room) => unsubscribe(room, subscription.endpoint));
  }

  readonly #found = async (lobby: Lobby, client: string, prepare?: (room: WorkingCopy) => void): Promise<string> => {
    const { store, registry, watchdog, log, metrics } = this.services;
    const { roomsPerDay } = this.policy;
    const creator = hashOf(client);
    if ((await store.countCreated(creator, Date.now() - DAY_MS)) >= roomsPerDay) {
      throw new TooManyRooms(
        msg('One address can make {count, plural, one {# room} other {# rooms}} a day. Try again later.', {
          count: roomsPerDay,
        }),
      );
    }
    const room = new WorkingCopy('', await registry.load(lobby.game), watchdog, {
      version: 0,
      usedAt: 0,
      lobby,
      receipts: {},
    });
    room.edit();
    const change = room.guard(() => {
      prepare?.(room);
      return { ...room.advance(Date.now()), creator };
    });
    for (;;) {
      const code = newCode();
      if (!(await store.commit({ ...change, code }))) continue;
      metrics.roomsCreated.inc();
      log.info({ room: code, game: lobby.game }, 'room created');
      return code;
    }
  };
}
