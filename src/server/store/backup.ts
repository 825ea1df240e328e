import { existsSync, rmSync, statSync } from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { InputError, messageOf } from '../../kernel/index.ts';
import { copyRooms, copySettings, listRooms, NoRooms, type Copied, type CopyOptions } from './copy.ts';
import type { Database } from './database.ts';
import { isDiskFull } from './faults.ts';
import { databaseFile, nameOf, openStorage, openToRead, type Storage } from './open.ts';
import { openDraft, readSqlite } from './sqlite-files.ts';

/**
 * Copies every sound room into a new SQLite file, from either kind of database, which is only read. Servers may go on
 * running. If it fails, `signal` stops it or the process exits, no file is left.
 */
export async function backUp(storage: Storage, file: string, signal?: AbortSignal): Promise<Copied> {
  const failure = `Cannot back up ${nameOf(storage)} to ${file}`;
  if (existsSync(file)) throw new InputError(`${file} already exists. A backup never replaces a file.`);
  if (storage.database === undefined && !existsSync(databaseFile(storage))) {
    throw new InputError(`There is no database in ${storage.data}. Give the server's --data or --database.`);
  }
  // It holds every secret, so it is in plain sight in case the process is killed.
  const draft = `${file}.${process.pid}.partial`;
  const discard = (): void => rmSync(draft, { force: true });
  process.once('exit', discard);
  try {
    await writeFile(draft, '', { flag: 'wx', mode: 0o600 });
    const copied = await copyBetween(openToRead(storage), () => openDraft(draft), { signal });
    await using(open(draft, 'r+'), (handle) => handle.sync());
    await rename(draft, file);
    return copied;
  } catch (error) {
    throw explain(failure, error);
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/** Adds a backup's rooms to either kind of database. They count as used today, or an old backup would be cleared away. */
export async function restore(file: string, storage: Storage): Promise<Copied> {
  if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) {
    throw new InputError(`${file} is a server's database, and lacks its latest moves. Restore a backup of it instead.`);
  }
  try {
    return await copyBetween(readSqlite(file), () => openStorage(storage), { usedAt: Date.now() });
  } catch (error) {
    if (error instanceof NoRooms) throw new InputError(`${file} is not a backup of Overrule's rooms.`);
    throw explain(`Cannot restore ${file} to ${nameOf(storage)}`, error);
  }
}

/** The target is opened last, so that a source with nothing to give makes none. */
function copyBetween(
  opening: Promise<Database>,
  openTarget: () => Promise<Database>,
  options: CopyOptions,
): Promise<Copied> {
  return using(opening, async (source) => {
    const codes = await listRooms(source);
    return using(openTarget(), async (target) => {
      await copySettings(source, target);
      return copyRooms(codes, source, target, options);
    });
  });
}

async function using<R extends { close(): Promise<void> }, V>(
  opening: Promise<R>,
  use: (resource: R) => Promise<V>,
): Promise<V> {
  const resource = await opening;
  return use(resource).finally(() => resource.close());
}

function explain(failure: string, cause: unknown): InputError {
  const reason = isDiskFull(cause) ? 'the disk is full' : messageOf(cause) || (cause as NodeJS.ErrnoException).code;
  return new InputError(`${failure}: ${reason?.replace(/\.$/, '')}.`, { cause });
}
