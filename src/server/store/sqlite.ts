import { Kysely, SqliteAdapter, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database } from './database.ts';
import type { Tables } from './schema.ts';

/** Kysely assumes that SQLite cannot roll a schema change back. It can, so a migration is whole or not at all. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class LibsqlDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** The tables hold only text and numbers, which matters: binding a boolean or a lone Buffer aborts libsql. */
export function openSqlite(file: string): Database {
  const connection = new Libsql(file);
  connection.exec('pragma busy_timeout = 10000; pragma journal_mode = wal; pragma foreign_keys = on');
  // A commit is on the disk before it returns, so it outlasts a power cut as well as a crash.
  connection.exec('pragma synchronous = full');

  // libsql frees a statement only when it is collected, so each is prepared once.
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    prepare(query) {
      const statement = statements.get(query) ?? connection.prepare(query);
      statements.set(query, statement);
      return statement;
    },
    close() {
      // Cached statements keep the file open, so SQLite would not fold its log back by itself.
      connection.exec('pragma wal_checkpoint(truncate)');
      connection.close();
    },
  };
  const db = new Kysely<Tables>({ dialect: new LibsqlDialect({ database }) });
  return { db, snapshot: (read) => db.transaction().execute(read), close: () => db.destroy() };
}

/** Whether a file is a sound SQLite database with our tables in it. */
export function holdsRooms(file: string): boolean {
  const connection = new Libsql(file);
  try {
    const [verdict] = connection.prepare('pragma quick_check').all() as { quick_check: string }[];
    return verdict?.quick_check === 'ok' && connection.prepare('select name from room_migrations').all().length > 0;
  } catch {
    return false;
  } finally {
    connection.close();
  }
}
