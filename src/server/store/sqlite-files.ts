// The two ends of a backup: a database that must be left untouched, and a file that must be let go of.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Database } from './database.ts';
import { migrate } from './schema.ts';
import { connect, databaseOn } from './sqlite.ts';

const LOCKLESS = process.platform === 'win32' ? 'win32-none' : 'unix-none';

/**
 * Even a read-only connection makes a log and an index of it beside the database, which a full or read-only disk
 * refuses. So it shares those of a running server, and otherwise does without locks and checks that none has started.
 */
export async function readSqlite(file: string): Promise<Database> {
  const uri = `${pathToFileURL(file).href}?mode=ro`;
  const hasLog = Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
  if (hasLog && existsSync(`${file}-shm`)) {
    const connection = connect(`${uri}&readonly_shm=1`);
    await connection.exec('pragma busy_timeout = 10000');
    return databaseOn(connection, () => Promise.resolve());
  }
  const { mtimeMs } = statSync(file);
  const connection = connect(hasLog ? `${uri}&vfs=${LOCKLESS}` : `${uri}&immutable=1`);
  // This keeps the log's index in memory.
  await connection.exec('pragma locking_mode = exclusive');
  return databaseOn(connection, () =>
    statSync(file).mtimeMs === mtimeMs
      ? Promise.resolve()
      : Promise.reject(new Error('it was changed while it was being read. Try again')),
  );
}

/**
 * Gives an empty file the schema, to be filled with no other file beside it. Windows cannot rename or delete an open
 * file, and libsql keeps its main one open until its statements are collected. An attached one is closed on request.
 */
export async function openDraft(file: string): Promise<Database> {
  const path = `'${resolve(file).replaceAll("'", "''")}'`;
  const blank = connect(':memory:');
  const model = databaseOn(blank, () => blank.exec(`vacuum into ${path}`));
  await migrate(model.db);
  await model.close();

  const connection = connect(':memory:');
  await connection.exec(`attach ${path} as draft; pragma draft.journal_mode = memory; pragma draft.synchronous = off`);
  return databaseOn(connection, () => connection.exec('detach draft'));
}
