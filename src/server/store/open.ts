import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Logger } from 'pino';
import { InputError } from '../../kernel/index.ts';
import type { Database } from './database.ts';
import { migrate } from './schema.ts';

/** Where rooms are kept: in PostgreSQL if there is a `database` URL, and otherwise in a file in the `data` folder. */
export interface Storage {
  readonly data: string;
  readonly database?: string;
}

type Report = (error: unknown) => void;

export function databaseFile({ data }: Storage): string {
  return join(data, 'rooms.db');
}

/** A database as messages name it, with no password. */
export function nameOf(storage: Storage): string {
  const { database: url } = storage;
  if (url === undefined) return databaseFile(storage);
  if (!/^postgres(ql)?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new InputError('The database must be given as postgres://user:password@host:port/name.');
  }
  const { host, pathname } = new URL(url);
  return host + pathname;
}

/** Opens a database, and brings its schema up to date. */
export async function openStorage(storage: Storage, report: Report = () => undefined): Promise<Database> {
  const { database: url } = storage;
  return prepare(nameOf(storage), async () =>
    url === undefined ? openFile(databaseFile(storage)) : (await import('./postgres.ts')).openPostgres(url, report),
  );
}

/** Opens a database as it is, and writes nothing to it or beside it. */
export async function openToRead(storage: Storage): Promise<Database> {
  if (storage.database === undefined) return (await import('./sqlite-files.ts')).readSqlite(databaseFile(storage));
  return (await import('./postgres.ts')).openPostgres(storage.database, () => undefined);
}

/** Opens a database for a server. Two can share a folder and lose nothing, but SQLite tells neither of the other's moves. */
export async function openToServe(storage: Storage, log: Pick<Logger, 'warn'>): Promise<Database> {
  const database = await openStorage(storage, (error) =>
    log.warn({ cause: String(error) }, 'a database connection was lost'),
  );
  if (storage.database !== undefined) return database;
  const { claimFolder } = await import('./sqlite.ts');
  const release = await claimFolder(storage.data);
  if (!release)
    log.warn({ data: storage.data }, 'another server has this folder: the players of a room must all use one of them');
  return { ...database, isAlone: release !== undefined, close: () => database.close().finally(release) };
}

async function openFile(file: string): Promise<Database> {
  const { openSqlite } = await import('./sqlite.ts');
  // The database holds every seat's secrets. SQLite gives its log the permissions of the file.
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(file, '', { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  });
  return openSqlite(file);
}

async function prepare(name: string, open: () => Promise<Database>): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await open();
    await migrate(database.db);
    return database;
  } catch (cause) {
    await database?.close().catch(() => undefined);
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new InputError(`Cannot open the database ${name}: ${message || code}.`, { cause });
  }
}
