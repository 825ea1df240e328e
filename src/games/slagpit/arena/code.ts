import { fromLinkCode, linkCode, msg } from '../../../kernel/index.ts';
import type { Arena } from './arena.ts';
import { ARENA_LIMITS, readArena, writeArena } from './file.ts';

/** An arena's file, for a link. */
export function arenaCode(arena: Arena): string {
  return linkCode(writeArena(arena));
}

/** Throws `InputError`. */
export function arenaFromCode(code: string): Arena {
  return readArena(fromLinkCode(code, msg('The map in this link'), ARENA_LIMITS));
}
