import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../../protocol/index.ts';

/** 128 random bits: a token, a seed or a connection's id. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

/** A token has too many bits to search for, so a fast hash without salt is enough. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}
