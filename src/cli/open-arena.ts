import { existsSync } from 'node:fs';
import type { Arena } from '../games/slagpit/arena/index.ts';
import { english, findName, InputError } from '../kernel/index.ts';
import { readInput } from './files.ts';

/** A built-in arena by its name, or the arena in a file. */
export async function openArena(source: string, warn: (warning: string) => void): Promise<Arena> {
  if (/^[\w-]+$/.test(source)) {
    const { ARENA_IDS, ARENAS, isArenaId } = await import('../games/slagpit/arenas/index.ts');
    if (isArenaId(source) || !existsSync(source)) return ARENAS[findName('arena', source, ARENA_IDS)];
  }
  if (/\.(tmx|tmj|dd2vtt|uvtt|df2vtt)$/i.test(source)) {
    throw new InputError(`${source} is not an arena file. Make one of it with "overrule map import".`);
  }
  const { ARENA_LIMITS, readArena } = await import('../games/slagpit/arena/index.ts');
  return readInput(source, ARENA_LIMITS, (bytes) => readArena(bytes, warn && ((warning) => warn(english(warning)))));
}
