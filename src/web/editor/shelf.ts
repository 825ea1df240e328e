import { readArena, writeArena } from '../../games/slagpit/arena/index.ts';
import type { Arena } from '../../games/slagpit/arena/index.ts';
import { InputError } from '../../kernel/index.ts';

/* The arenas made on this device. Each is the text of an arena file under a key of its own. */

const PREFIX = 'overrule-arena:';
const LAST_OPEN = 'overrule-arena-open';

export interface Shelved {
  readonly id: string;
  readonly arena: Arena;
}

/** Ids sort by age. */
export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** Throws if the browser has no room, or keeps nothing. */
export function shelve({ id, arena }: Shelved): void {
  localStorage.setItem(PREFIX + id, writeArena(arena));
  localStorage.setItem(LAST_OPEN, id);
}

export function unshelve(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

/** Calls `listener` with the id of each arena that another tab changes. */
export function onShelvedElsewhere(listener: (id: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** Newest first. One that cannot be read, perhaps because a later release wrote it, is left where it is. */
export function shelved(): Shelved[] {
  const ids = unlessBarred(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  return ids
    .sort()
    .reverse()
    .flatMap((key) => read(key.slice(PREFIX.length)) ?? []);
}

export const lastOpen = (): Shelved | undefined => read(unlessBarred(() => localStorage.getItem(LAST_OPEN)) ?? '');

function read(id: string): Shelved | undefined {
  return unlessBarred(() => ({ id, arena: readArena(localStorage.getItem(PREFIX + id) ?? '') }));
}

function unlessBarred<Value>(get: () => Value): Value | undefined {
  try {
    return get();
  } catch (error) {
    if (error instanceof InputError || error instanceof DOMException) return undefined;
    throw error;
  }
}
