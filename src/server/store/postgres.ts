import { Socket } from 'node:net';
import { CompiledQuery, Kysely, PostgresAdapter, PostgresDialect, sql, type DatabaseConnection } from 'kysely';
import pg from 'pg';
import type { Database } from './database.ts';
import { CHANNEL, Listener } from './listener.ts';
import type { Tables } from './schema.ts';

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

  const db = new Kysely<Tables>({ dialect: new PoolableDialect({ pool, onCreateConnection }) });
  let listener: Listener | undefined;
  return {
    db,
    snapshot: (read) => db.transaction().setIsolationLevel('repeatable read').execute(read),
    async announce(trx, rooms) {
      const payload = rooms.map(({ code, version }) => `${code}:${version}`).join();
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(trx);
    },
    watch(watcher) {
      listener = new Listener(db, config, patienceMs / 3, watcher, report);
      return listener.connect();
    },
    async close() {
      await listener?.close();
      await db.destroy();
    },
  };
}

/**
 * Kysely's lock on migrations belongs to a session, which a pooler may change between statements. This one belongs to
 * the transaction that the migrations run in, and so it is the lock that begins and ends that transaction.
 */
class PoolableAdapter extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(db: Kysely<Tables>): Promise<void> {
    await sql`begin`.execute(db);
    await sql`select pg_advisory_xact_lock(hashtext('overrule migrations'))`.execute(db);
  }

  /** After a statement has failed, this rolls back. */
  override async releaseMigrationLock(db: Kysely<Tables>): Promise<void> {
    await sql`commit`.execute(db);
  }
}

class PoolableDialect extends PostgresDialect {
  override createAdapter(): PostgresAdapter {
    return new PoolableAdapter();
  }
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
