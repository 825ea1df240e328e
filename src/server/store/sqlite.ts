import { join, resolve } from 'node:path';
import { Kysely } from 'kysely';
import Libsql from 'libsql/promise';
import type { Database } from './database.ts';
import { isDiskFull } from './faults.ts';
import { libsqlDialect, type Libsql as Connection } from './libsql-dialect.ts';
import type { Tables } from './schema.ts';

/** `location` is a path or one of SQLite's URIs. */
export function connect(location: string): Connection {
  return new Libsql(location, {});
}

/** `finish` is the connection's last task. Its cached statements keep SQLite from doing any by itself on closing. */
export function databaseOn(connection: Connection, finish: () => Promise<void>): Database {
  const db = new Kysely<Tables>({ dialect: libsqlDialect(connection, finish) });
  return {
    db,
    snapshot: (read) => db.transaction().setAccessMode('read only').execute(read),
    close: () => db.destroy(),
  };
}

export async function openSqlite(file: string): Promise<Database> {
  const connection = connect(resolve(file));
  await connection.exec('pragma busy_timeout = 10000; pragma journal_mode = wal; pragma foreign_keys = on');
  // A commit is on the disk before it returns, so it outlasts a power cut. On macOS only `fullfsync` makes that so.
  await connection.exec('pragma synchronous = full; pragma fullfsync = on');
  // Moves wait while the log is folded back. A longer log has the same rooms' pages many times over, so folding it less
  // often takes little longer.
  await connection.exec('pragma cache_size = -4000; pragma temp_store = memory; pragma wal_autocheckpoint = 16000');
  return databaseOn(connection, () =>
    connection.exec('pragma wal_checkpoint(truncate)').catch((error: unknown) => {
      // With no room to fold the log back, it stays as it is and loses nothing.
      if (!isDiskFull(error)) throw error;
    }),
  );
}

/**
 * Marks a folder as a server's until the returned function is called, or returns nothing if another has done so. The
 * mark is SQLite's own lock on an empty file, which the system frees however the process ends.
 */
export async function claimFolder(folder: string): Promise<(() => void) | undefined> {
  const lock = connect(join(folder, 'server.lock'));
  try {
    await lock.exec('pragma journal_mode = off; begin exclusive');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
