import { stat } from 'node:fs/promises';
import type { Book } from '../companion/book/book.ts';
import { BOOK_FILE_LIMITS, BOOK_FORMAT } from '../companion/book/format.ts';
import { decodeText } from '../kernel/index.ts';
import { readInput } from './files.ts';

const SAYS_SO = new RegExp(`"format"\\s*:\\s*"\\s*${BOOK_FORMAT.format}`, 'i');

/** The rulebook that `--rules` names, if that is what it names. */
export async function openBook(path: string | undefined): Promise<Book | undefined> {
  const status = path === undefined ? undefined : await stat(path).catch(() => undefined);
  if (path === undefined || !status?.isFile()) return undefined;
  return readInput(path, BOOK_FILE_LIMITS, async (bytes) =>
    SAYS_SO.test(decodeText(bytes)) ? (await import('../companion/book/book.ts')).readBook(bytes) : undefined,
  );
}
