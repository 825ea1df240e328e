import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { sql, type Kysely } from 'kysely';
import type { Entry, Setup } from '../../kernel/index.ts';
import type { Database, Watcher } from './database.ts';
import { isDiskFull } from './faults.ts';
import type { Change, Live, Lobby, RoomHead, StoredRoom } from './records.ts';
import type { Tables } from './schema.ts';
import { ROWS_PER_INSERT, writeChanges } from './write.ts';

const WAKES_PER_SWEEP = 200;
/** As much as a room's largest set-up. */
const TRIAL_BYTES = 256 * 1024;

interface Pending {
  readonly change: Change;
  readonly resolve: (accepted: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Rooms in a database. It knows nothing of games or sockets. */
export class Store {
  readonly #database: Database;
  readonly #db: Kysely<Tables>;
  #pending: Pending[] = [];
  #writing: Promise<void> | undefined;
  #wasFull = false;

  constructor(database: Database) {
    this.#database = database;
    this.#db = database.db;
  }

  get isAlone(): boolean {
    return this.#database.isAlone ?? false;
  }

  /**
   * Resolves to true once the change is durable, or to false if the room was changed first by someone else. If it
   * rejects, the change may or may not have been stored. Changes that wait together share one transaction.
   */
  commit(change: Change): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#pending.push({ change, resolve, reject });
      this.#writing ??= this.#drain();
    });
  }

  /** A room with the last `recent` entries of its history. */
  load(code: string, recent: number): Promise<StoredRoom | undefined> {
    return this.#database.snapshot(async (trx) => {
      const [head] = await readHeads(trx, [code]);
      if (!head) return undefined;
      const setup = await trx.selectFrom('setups').select('body').where('code', '=', code).executeTakeFirst();
      const entries = await readEntries(trx, code, recent);
      return { ...head, setup: setup ? (JSON.parse(setup.body) as Setup) : null, recent: entries };
    });
  }

  history(code: string): Promise<Entry[]> {
    return readEntries(this.#db, code, Number.MAX_SAFE_INTEGER);
  }

  async heads(codes: readonly string[]): Promise<RoomHead[]> {
    return codes.length > 0 ? readHeads(this.#db, codes) : [];
  }

  async countCreated(creator: string, since: number): Promise<number> {
    const { count } = await this.#db
      .selectFrom('rooms')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('creator', '=', creator)
      .where('created_at', '>', since)
      .executeTakeFirstOrThrow();
    return count;
  }

  /** The rooms that are due to be woken. Each is given to one caller, and falls due again at `retryAt`. */
  async claimDue(now: number, retryAt: number): Promise<string[]> {
    const due = this.#db.selectFrom('rooms').select('code').where('wake_at', '<=', now);
    const claimed: string[] = [];
    for (const { code } of await due.orderBy('wake_at').limit(WAKES_PER_SWEEP).execute()) {
      const claim = this.#db.updateTable('rooms').set({ wake_at: retryAt }).where('wake_at', '<=', now);
      const { numUpdatedRows } = await claim.where('code', '=', code).executeTakeFirst();
      if (numUpdatedRows > 0) claimed.push(code);
    }
    return claimed;
  }

  /** Deletes the rooms that were last used before this time, and returns their codes. */
  async deleteUnused(before: number): Promise<string[]> {
    const deleted: string[] = [];
    for (const { code } of await this.#db.selectFrom('rooms').select('code').where('used_at', '<', before).execute()) {
      const deletion = this.#db.deleteFrom('rooms').where('code', '=', code).where('used_at', '<', before);
      if ((await deletion.executeTakeFirst()).numDeletedRows > 0) deleted.push(code);
      await setImmediate();
    }
    return deleted;
  }

  /** Notes that a server's process is running, and forgets those not seen since `forgetBefore`. */
  async noteProcess(id: string, now: number, forgetBefore: number): Promise<void> {
    const row = this.#db.insertInto('processes').values({ id, seen_at: now });
    await row.onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at: now })).execute();
    await this.#db.deleteFrom('processes').where('id', '<>', id).where('seen_at', '<', forgetBefore).execute();
  }

  async processesSeen(since: number): Promise<string[]> {
    const rows = await this.#db.selectFrom('processes').select('id').where('seen_at', '>=', since).execute();
    return rows.map(({ id }) => id);
  }

  /** A value that every process shares. The first to ask for it makes it. */
  async setting<V>(name: string, make: () => V): Promise<V> {
    const query = this.#db.selectFrom('settings').select('body').where('name', '=', name);
    const known = await query.executeTakeFirst();
    if (known) return JSON.parse(known.body) as V;
    const row = this.#db.insertInto('settings').values({ name, body: JSON.stringify(make()) });
    await row.onConflict((conflict) => conflict.doNothing()).execute();
    return JSON.parse((await query.executeTakeFirstOrThrow()).body) as V;
  }

  async watch(watcher: Watcher): Promise<void> {
    await this.#database.watch?.(watcher);
  }

  /** Rejects if the database cannot be reached, or if a change has found its disk full and there is still no room. */
  async ping(): Promise<void> {
    await sql`select 1 as one`.execute(this.#db);
    if (!this.#wasFull) return;
    // A small change can fit where most do not, so only a large one shows that there is room. Nobody ever sees it.
    await this.#db.transaction().execute(async (trx) => {
      const live = randomBytes(TRIAL_BYTES / 2).toString('hex');
      const trial = { code: '', version: 0, creator: '', created_at: 0, used_at: 0, live };
      await trx.insertInto('rooms').values(trial).execute();
      await trx.deleteFrom('rooms').where('code', '=', '').execute();
    });
    this.#wasFull = false;
  }

  async close(): Promise<void> {
    await this.#writing;
    await this.#database.close();
  }

  async #drain(): Promise<void> {
    do {
      // Sockets are read first, and what they bring joins the batch.
      await setImmediate();
      await this.#write(this.#takeBatch());
    } while (this.#pending.length > 0);
    this.#writing = undefined;
  }

  /** The size of a batch also keeps its announcement under PostgreSQL's 8,000 bytes. */
  #takeBatch(): Pending[] {
    const batch = new Map<string, Pending>();
    this.#pending = this.#pending.filter((pending) => {
      const mustWait = batch.size >= ROWS_PER_INSERT || batch.has(pending.change.code);
      if (!mustWait) batch.set(pending.change.code, pending);
      return mustWait;
    });
    return [...batch.values()];
  }

  async #write(batch: readonly Pending[]): Promise<void> {
    const changes = batch.map(({ change }) => change);
    try {
      const accepted = await this.#db.transaction().execute(async (trx) => {
        const written = await writeChanges(trx, changes);
        if (written.length > 0) await this.#database.announce?.(trx, written);
        return new Set(written);
      });
      for (const { change, resolve } of batch) resolve(accepted.has(change));
    } catch (error) {
      this.#wasFull ||= isDiskFull(error);
      for (const { reject } of batch) reject(error);
    }
  }
}

async function readHeads(db: Kysely<Tables>, codes: readonly string[]): Promise<RoomHead[]> {
  const rows = await db
    .selectFrom('rooms')
    .innerJoin('lobbies', 'lobbies.code', 'rooms.code')
    .select(['rooms.code', 'version', 'used_at as usedAt', 'live', 'body'])
    .where('rooms.code', 'in', codes)
    .execute();
  return rows.map(({ body, live, ...row }) => ({
    ...row,
    lobby: JSON.parse(body) as Lobby,
    live: JSON.parse(live) as Live,
  }));
}

async function readEntries(db: Kysely<Tables>, code: string, last: number): Promise<Entry[]> {
  const query = db.selectFrom('entries').select('body').where('code', '=', code).orderBy('id', 'desc').limit(last);
  return (await query.execute()).reverse().map(({ body }) => JSON.parse(body) as Entry);
}
