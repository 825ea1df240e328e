import { randomBytes } from 'node:crypto';
import { access, constants, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { checkSize, InputError, type FileLimits } from '../kernel/index.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
};

function explain(error: unknown, verb: string, path: string): unknown {
  if (error instanceof InputError) return new InputError(`${path}: ${error.message}`, { cause: error });
  const { code, syscall } = error as NodeJS.ErrnoException;
  return code && syscall ? new InputError(`Cannot ${verb} ${path}: ${CAUSES[code] ?? code}.`, { cause: error }) : error;
}

/** Reads a file that is within its size limit. Whatever is wrong with it, the message begins with its path. */
export async function readInput<V>(
  path: string,
  limits: Pick<FileLimits, 'bytes'>,
  read: (bytes: Uint8Array) => V | Promise<V>,
): Promise<V> {
  try {
    const status = await stat(path);
    if (!status.isFile()) throw new InputError(`This is ${status.isDirectory() ? 'a folder, ' : ''}not a file.`);
    checkSize(status.size, limits);
    return await read(await readFile(path));
  } catch (error) {
    throw explain(error, 'read', path);
  }
}

/** For a file that something else will read, because it may be of any size. */
export async function checkReadable(path: string): Promise<void> {
  try {
    await access(path, constants.R_OK);
    if (!(await stat(path)).isFile()) throw new InputError('This is not a file.');
  } catch (error) {
    throw explain(error, 'read', path);
  }
}

/** Where output for a path goes. A link is followed, and a pipe or a device is written to: neither is replaced. */
async function destinationOf(path: string): Promise<{ target: string; isStream: boolean }> {
  const status = await stat(path).catch(() => undefined);
  if (status?.isDirectory()) throw new InputError('This is a folder, not a file.');
  return status?.isFile() ? { target: await realpath(path), isStream: false } : { target: path, isStream: !!status };
}

/** Fails now if a file could not be written later, so that long work is not done in vain. */
export async function checkWritable(path: string): Promise<void> {
  try {
    const { target, isStream } = await destinationOf(path);
    await access(isStream ? target : dirname(target), constants.W_OK);
  } catch (error) {
    throw explain(error, 'write', path);
  }
}

/** Writes a file whole or not at all. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  try {
    const { target, isStream } = await destinationOf(path);
    await (isStream ? writeFile(target, content) : replaceFile(target, content));
  } catch (error) {
    throw explain(error, 'write', path);
  }
}

async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString('hex')}.tmp`;
  try {
    await writeFile(draft, content, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}
