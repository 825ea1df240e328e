import * as z from 'zod/mini';
import type { Schema } from '../kernel/index.ts';

/** No vowels, so that no code is a word, and nothing that looks like something else. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

export const codeSchema: Schema<string> = z.string().check(z.regex(CODE));

/** A token is a member's only credential. */
export const tokenSchema: Schema<string> = z.string().check(z.maxLength(64));

/** `crypto.randomUUID` needs a secure context, and this does not. */
export function newCommandId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
}

/** A room's code as a person typed it: in any letter case, with or without spaces and dashes. */
export function readCode(typed: string): string | undefined {
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : undefined;
}
