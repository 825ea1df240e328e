import { Socket } from 'node:net';
import { CompiledQuery, Kysely, PostgresDialect, sql, type DatabaseConnection } from 'kysely';
import pg from 'pg';
import type { Database, Watcher } from './database.ts';
import type { Tables } from './schema.ts';

const CHANNEL = 'overrule_rooms';
const RETRY_MS = 500;
const PATIENCE_MS = 30_000;

/** `report` is told of lost connections. Queries that they break fail by themselves. */
export function openPostgres(url: string, report: (error: unknown) => void, patienceMs = PATIENCE_MS): Database {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = {
    connectionString: url,
    types,
    stream: () => impatientSocket(patienceMs),
    connectionTimeoutMillis: 10_000,
  };
  const pool = new pg.Pool(config);
  // Without these listeners, a restart of PostgreSQL would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', report));

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool, onCreateConnection }) });
  let listener: Listener | undefined;
  return {
    db,
    snapshot: (read) => db.transaction().setIsolationLevel('repeatable read').execute(read),
    async announce(trx, rooms) {
      const payload = rooms.map(({ code, version }) => `${code}:${version}`).join();
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(trx);
    },
    watch(watcher) {
      listener = new Listener(config, patienceMs / 3, watcher, report);
      return listener.connect();
    },
    async close() {
      await listener?.close();
      await db.destroy();
    },
  };
}

/** A process that hangs in a transaction must not hold its rooms' locks for ever. PgBouncer refuses this at start-up. */
async function onCreateConnection(connection: DatabaseConnection): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw(`set idle_in_transaction_session_timeout = ${PATIENCE_MS}`));
}

/**
 * Writes go one batch at a time, so a connection that has gone silent would hold up every room. pg's `query_timeout`
 * would put it back in the pool; this ends it. The pool closes idle connections sooner, and the listener is never idle.
 */
function impatientSocket(patienceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(patienceMs, () => socket.destroy(new Error('The database has stopped answering.')));
}

/** One connection that listens for changes, and is made again whenever it is lost. */
class Listener {
  #client: pg.Client | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly probeEveryMs: number,
    private readonly watcher: Watcher,
    private readonly report: (error: unknown) => void,
  ) {}

  async connect(): Promise<void> {
    const client = (this.#client = new pg.Client(this.config));
    client.on('error', this.report);
    client.on('end', () => this.#lost(client));
    client.on('notification', ({ payload = '' }) => {
      for (const room of payload.split(',')) {
        const [code = '', version] = room.split(':');
        this.watcher.changed({ code, version: Number(version) });
      }
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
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
    await client?.end();
  }

  /** Only a question tells a dead connection from a quiet one. The questions stop when the connection ends. */
  #probe(client: pg.Client): void {
    const ask = (): void => void client.query('select 1').then(wait, () => client.end());
    const wait = (): void => void setTimeout(ask, this.probeEveryMs).unref();
    wait();
  }

  #lost(client: pg.Client): void {
    if (this.#client !== client) return;
    this.#client = undefined;
    this.#retry = setTimeout(() => void this.connect(), RETRY_MS);
  }
}
