import { decodeText, msg, type FileLimits, type StoredFormat } from '../../kernel/index.ts';
import { RULE_FILE_LIMITS } from '../../workshop/language/limits.ts';

export const BOOK_FORMAT: StoredFormat & { readonly format: 'overrule-rulebook'; readonly version: 1 } = {
  format: 'overrule-rulebook',
  name: msg('a rulebook'),
  version: 1,
};

/** There is room for all that the longest text can be split into. */
export const BOOK_FILE_LIMITS: FileLimits = {
  bytes: 32 * 1024 * 1024,
  depth: RULE_FILE_LIMITS.depth + 2,
  values: 2_000_000,
};

const SAYS_SO = new RegExp(`"format"\\s*:\\s*"\\s*${BOOK_FORMAT.format}`, 'i');

/** Whether a file claims to be a rulebook. It may still be a faulty one. */
export const isBookFile = (file: string | Uint8Array): boolean =>
  SAYS_SO.test(typeof file === 'string' ? file : decodeText(file));
