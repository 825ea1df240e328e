import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { sql, type Kysely } from 'kysely';
import pg from 'pg';
import { repeat } from '../repeat.ts';
import type { Watcher } from './database.ts';
import type { Tables } from './schema.ts';

export const CHANNEL = 'overrule_rooms';
const RETRY_MS = 500;
const TRIAL_MS = 1000;
const POLL_MS = 200;

/**
 * Hears of other processes' changes on a connection of its own, which is made again whenever it is lost. A pooler that
 * lends connections by the transaction takes `listen` and then passes nothing on, so there it asks instead.
 */
export class Listener {
  #client: pg.Client | undefined;
  #retry: NodeJS.Timeout | undefined;
  #stopPolling: (() => Promise<void>) | undefined;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly config: pg.ClientConfig,
    private readonly probeEveryMs: number,
    private readonly watcher: Watcher,
    private readonly report: (error: unknown) => void,
  ) {}

  async connect(): Promise<void> {
    const client = (this.#client = new pg.Client(this.config));
    client.on('error', this.report);
    client.on('end', () => this.#lost(client));
    try {
      await client.connect();
      if (await this.#canHear(client)) await this.#listen(client);
      // While the database is down every poll fails, and the lost connection has been reported.
      else if (this.#client === client)
        this.#stopPolling = repeat(
          POLL_MS,
          () => this.#poll(),
          () => undefined,
        );
      this.#probe(client);
      this.watcher.missed();
    } catch {
      this.#lost(client);
      void client.end();
    }
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    clearTimeout(this.#retry);
    await Promise.all([client?.end(), this.#stopPolling?.()]);
  }

  /** The trial has a channel of its own, since a pooler's connection would go on listening to it for other clients. */
  async #canHear(client: pg.Client): Promise<boolean> {
    const channel = `overrule_trial_${randomBytes(8).toString('hex')}`;
    await client.query(`listen ${channel}`);
    const heard = once(client, 'notification', { signal: AbortSignal.timeout(TRIAL_MS) }).then(Boolean, () => false);
    await sql`select pg_notify(${channel}, '')`.execute(this.db);
    return heard;
  }

  async #listen(client: pg.Client): Promise<void> {
    client.on('notification', ({ payload = '' }) => {
      for (const room of payload.split(',')) {
        const [code = '', version] = room.split(':');
        this.watcher.changed({ code, version: Number(version) });
      }
    });
    await client.query(`listen ${CHANNEL}`);
  }

  async #poll(): Promise<void> {
    const codes = this.watcher.held();
    if (codes.length === 0) return;
    const query = this.db.selectFrom('rooms').select(['code', 'version']);
    for (const room of await query.where(sql<boolean>`code = any(${codes})`).execute()) this.watcher.changed(room);
  }

  /** Only a question tells a dead connection from a quiet one. The questions stop when the connection ends. */
  #probe(client: pg.Client): void {
    const ask = (): void => void client.query('select 1').then(wait, () => client.end());
    const wait = (): void => void setTimeout(ask, this.probeEveryMs).unref();
    wait();
  }

  #lost(client: pg.Client): void {
    if (this.#client !== client) return;
    void this.#stopPolling?.();
    this.#client = this.#stopPolling = undefined;
    this.#retry = setTimeout(() => void this.connect(), RETRY_MS);
  }
}
