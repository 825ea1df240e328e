import { stat } from 'node:fs/promises';
import type { Book } from '../companion/book/book.ts';
import { BOOK_FILE_LIMITS, isBookFile } from '../companion/book/format.ts';
import { readInput } from './files.ts';

/** The rulebook that `--rules` names, if that is what it names. */
export async function openBook(path: string | undefined): Promise<Book | undefined> {
  const status = path === undefined ? undefined : await stat(path).catch(() => undefined);
  if (path === undefined || !status?.isFile()) return undefined;
  return readInput(path, BOOK_FILE_LIMITS, async (bytes) =>
    isBookFile(bytes) ? (await import('../companion/book/book.ts')).readBook(bytes) : undefined,
  );
}
