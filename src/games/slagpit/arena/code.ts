import { deflateSync, inflateSync, strToU8 } from 'fflate';
import { InputError } from '../../../kernel/index.ts';
import type { Arena } from './arena.ts';
import { ARENA_LIMITS, readArena, writeArena } from './file.ts';

/** The longest code that is read. It inflates to 64 MB at the very most, of which only a file's worth is kept. */
export const MAX_CODE = 65_536;

/** An arena's file, deflated and in URL-safe base64, for a link. */
export function arenaCode(arena: Arena): string {
  const packed = deflateSync(strToU8(writeArena(arena)), { level: 9 });
  const binary = Array.from(packed, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Throws `InputError`. */
export function arenaFromCode(code: string): Arena {
  if (code.length > MAX_CODE) throw new InputError(`The map in this link is longer than ${MAX_CODE} characters.`);
  return readArena(unpacked(code));
}

function unpacked(code: string): Uint8Array {
  try {
    const packed = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (mark) => mark.charCodeAt(0));
    return inflateSync(packed, { out: new Uint8Array(ARENA_LIMITS.bytes + 1) });
  } catch (error) {
    throw new InputError('The map in this link is damaged or cut short. Ask for the whole link.', { cause: error });
  }
}
