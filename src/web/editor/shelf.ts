import { useEffect, useState } from 'react';
import { MAX_NAME, readArena, writeArena } from '../../games/slagpit/arena/index.ts';
import type { Arena } from '../../games/slagpit/arena/index.ts';
import { equal, InputError } from '../../kernel/index.ts';

/* The arenas made on this device. Each is the text of an arena file under a key of its own. */

const PREFIX = 'overrule-arena:';
const CHANGED = 'overrule-arena-changed:';
const LAST_OPEN = 'overrule-arena-open';

export interface Shelved {
  readonly id: string;
  readonly arena: Arena;
  /** In epoch milliseconds. */
  readonly changed: number;
}

/** An id begins with the time at which it was made. */
export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** Throws if the browser has no room, or keeps nothing. */
export function shelve({ id, arena }: Omit<Shelved, 'changed'>, changed = Date.now()): void {
  const text = writeArena(arena);
  if (text !== localStorage.getItem(PREFIX + id)) {
    localStorage.setItem(PREFIX + id, text);
    localStorage.setItem(CHANGED + id, String(changed));
  }
  localStorage.setItem(LAST_OPEN, id);
}

export function unshelve(id: string): void {
  for (const prefix of [PREFIX, CHANGED]) localStorage.removeItem(prefix + id);
}

/** Calls `listener` with the id of each arena that another tab changes, until the function returned is called. */
export function onShelvedElsewhere(listener: (id: string) => void): () => void {
  const heed = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener('storage', heed);
  return () => removeEventListener('storage', heed);
}

/** The last changed first. One that cannot be read, perhaps because a later release wrote it, is left where it is. */
export function shelved(): Shelved[] {
  const keys = unlessBarred(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  return keys.flatMap((key) => read(key.slice(PREFIX.length)) ?? []).sort((a, b) => b.changed - a.changed);
}

/** The shelf, for a page that only reads it. It follows the editor in other tabs. */
export function useShelf(): readonly Shelved[] {
  const [shelf, setShelf] = useState(shelved);
  useEffect(() => onShelvedElsewhere(() => setShelf(shelved())), []);
  return shelf;
}

/** The entry that an arena was taken from: the one with this id, which may have changed since, or else its twin. */
export function originOf(shelf: readonly Shelved[], arena: Arena, id?: string): Shelved | undefined {
  return shelf.find((entry) => entry.id === id) ?? shelf.find((entry) => equal(entry.arena, arena));
}

const stemOf = ({ name }: Arena): string => name.replace(/ \(\d+\)$/, '');

/** Whether two arenas differ in nothing but the number after their names. */
export const isCopy = (a: Arena, b: Arena): boolean => equal({ ...a, name: stemOf(a) }, { ...b, name: stemOf(b) });

/** An arena that is to join the shelf, with a number after its name if another there has it. */
export function namedApart(arena: Arena): Arena {
  const taken = new Set(shelved().map((entry) => entry.arena.name));
  const stem = stemOf(arena);
  let { name } = arena;
  for (let copy = 2; taken.has(name); copy++) name = `${stem.slice(0, MAX_NAME - ` (${copy})`.length)} (${copy})`;
  return { ...arena, name };
}

export const lastOpen = (): Shelved | undefined => read(unlessBarred(() => localStorage.getItem(LAST_OPEN)) ?? '');

function read(id: string): Shelved | undefined {
  return unlessBarred(() => ({
    id,
    arena: readArena(localStorage.getItem(PREFIX + id) ?? ''),
    changed: Number(localStorage.getItem(CHANGED + id) ?? parseInt(id, 36)),
  }));
}

function unlessBarred<Value>(get: () => Value): Value | undefined {
  try {
    return get();
  } catch (error) {
    if (error instanceof InputError || error instanceof DOMException) return undefined;
    throw error;
  }
}
