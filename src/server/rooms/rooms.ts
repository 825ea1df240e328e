import type { NewRoom, Ticket } from '../../protocol/index.ts';
import type { Lobby } from '../store/records.ts';
import { TooManyRooms } from './errors.ts';
import { begin, newLobby } from './lobby.ts';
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

  constructor(
    private readonly services: Services,
    private readonly policy: RoomPolicy,
  ) {
    this.#house = {
      uptime: new Uptime(policy.returnSeconds * 1000),
      found: this.#found,
      changed: (code) => void this.#held.get(code)?.refresh(),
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

  async clearOld(now: number): Promise<void> {
    const { store, log } = this.services;
    if (this.policy.keepDays === 0) return;
    const codes = await store.deleteUnused(now - this.policy.keepDays * DAY_MS);
    for (const code of codes) void this.#held.get(code)?.refresh();
    if (codes.length > 0) log.info({ rooms: codes.length }, 'old rooms deleted');
  }

  async close(): Promise<void> {
    await Promise.all([...this.#held.values()].map((room) => room.close()));
  }

  readonly #found = async (lobby: Lobby, client: string, prepare?: (room: WorkingCopy) => void): Promise<string> => {
    const { store, registry, watchdog, log, metrics } = this.services;
    const { roomsPerDay } = this.policy;
    const creator = hashOf(client);
    if ((await store.countCreated(creator, Date.now() - DAY_MS)) >= roomsPerDay) {
      throw new TooManyRooms(`One address can make ${roomsPerDay} rooms a day. Try again later.`);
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
