// The rules and rule sets kept on this device. Each is under a key of its own, whatever its id or name, so that neither
// two tabs nor two rules with one id can overwrite each other.
import { useMemo, useSyncExternalStore } from 'react';
import * as z from 'zod/mini';
import { checkFormat, equal, InputError, messageOf, parseWith, RULE_SET_FORMAT } from '../../../kernel/index.ts';
import { RULE_FORMAT } from '../../../workshop/language/check.ts';
import type { DataRule } from '../../../workshop/language/terms.ts';
import { randomWord } from '../../match/random-word.ts';

const PREFIX = 'overrule-workshop:';

/** A rule set's file, as JSON. `readRuleSet` checks the rest of it against its game. */
export interface StoredSet {
  readonly format: typeof RULE_SET_FORMAT.format;
  readonly game: string;
  readonly name: string;
}

export type ShelfFile = DataRule | StoredSet;

export interface Shelved<File extends ShelfFile = ShelfFile> {
  readonly key: string;
  /** In epoch milliseconds. */
  readonly changed: number;
  readonly file: File;
}

/** An entry that is damaged, or from a later release. It stays until someone deletes it. */
export interface Unreadable {
  readonly key: string;
  readonly name: string;
  readonly problem: string;
  /** Its file, or as much of it as there is. */
  readonly text: string;
}

/** In each list the last changed is first. A rule here may be a draft that its game's checker would refuse. */
export interface Shelf {
  readonly rules: readonly Shelved<DataRule>[];
  readonly sets: readonly Shelved<StoredSet>[];
  readonly unreadable: readonly Unreadable[];
}

export const newKey: () => string = randomWord;

/** Keeps a file under a key, in place of what was there. Throws an `InputError` if the browser will not keep it. */
export function shelve(key: string, file: ShelfFile, changed = Date.now()): void {
  const before = entryAt(key);
  if (before && 'file' in before && equal(before.file, file)) return;
  write(key, JSON.stringify({ changed, file }));
}

/** Adds a file unless the shelf has its twin, and returns its key. */
export function keep(file: ShelfFile): string {
  const key = twinOf(readShelf(), file)?.key ?? newKey();
  shelve(key, file);
  return key;
}

export function twinOf({ rules, sets }: Shelf, file: unknown): Shelved | undefined {
  return [...rules, ...sets].find((entry) => equal(entry.file, file));
}

/** Takes an entry off the shelf, and returns what puts it back. */
export function unshelve(key: string): () => void {
  const text = localStorage.getItem(PREFIX + key);
  write(key, null);
  return () => write(localStorage.getItem(PREFIX + key) === null ? key : newKey(), text);
}

/** The rule under a key, if there is anything there. Throws an `InputError` if that cannot be read as a rule. */
export function ruleAt(key: string): DataRule | undefined {
  const entry = entryAt(key);
  if (!entry) return undefined;
  if ('problem' in entry) throw new InputError(`${entry.name} cannot be opened. ${entry.problem}`);
  if (!isRule(entry)) throw new InputError('This is a rule set, and not one rule.');
  return entry.file;
}

export const readShelf = (): Shelf => shelfOf(storedTexts());

/** The shelf, as it changes in this tab and in others. */
export function useShelf(): Shelf {
  const stored = useSyncExternalStore(onShelfChange, () => JSON.stringify(storedTexts()));
  return useMemo(() => shelfOf(JSON.parse(stored) as [string, string][]), [stored]);
}

const listeners = new Set<() => void>();

/** Calls `listener` after each change, in this tab or another, until the function returned is called. */
export function onShelfChange(listener: () => void): () => void {
  const heed = ({ key }: StorageEvent): void => {
    if (key === null || key.startsWith(PREFIX)) listener();
  };
  listeners.add(listener);
  addEventListener('storage', heed);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', heed);
  };
}

function write(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch (cause) {
    throw new InputError('This browser has no room to keep it, or keeps nothing. Save it as a file.', { cause });
  }
  for (const listener of listeners) listener();
}

function storedTexts(): [key: string, text: string][] {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.sort().map((name) => [name.slice(PREFIX.length), localStorage.getItem(name) ?? '']);
  } catch {
    // A browser that forbids storage has an empty shelf.
    return [];
  }
}

function entryAt(key: string): Shelved | Unreadable | undefined {
  const stored = storedTexts().find(([each]) => each === key);
  return stored && entryOf(...stored);
}

const isRule = (entry: Shelved): entry is Shelved<DataRule> => entry.file.format === RULE_FORMAT.format;

function shelfOf(texts: readonly [string, string][]): Shelf {
  const entries = texts.map(([key, text]) => entryOf(key, text));
  const readable = entries.filter((entry) => 'file' in entry).sort((a, b) => b.changed - a.changed);
  return {
    rules: readable.filter(isRule),
    sets: readable.filter((entry): entry is Shelved<StoredSet> => !isRule(entry)),
    unreadable: entries.filter((entry) => 'problem' in entry),
  };
}

const entrySchema = z.object({ changed: z.number(), file: z.record(z.string(), z.unknown()) });
const setSchema = z.object({ game: z.string(), name: z.string() });
const ruleSchema = z.object({ game: z.string(), id: z.string(), title: z.string(), clauses: z.array(z.unknown()) });

function entryOf(key: string, stored: string): Shelved | Unreadable {
  let text = stored;
  try {
    const { changed, file } = parseWith(entrySchema, JSON.parse(stored));
    text = JSON.stringify(file, null, 2);
    const isSet = file.format === RULE_SET_FORMAT.format;
    checkFormat(file, isSet ? RULE_SET_FORMAT : RULE_FORMAT);
    parseWith<unknown>(isSet ? setSchema : ruleSchema, file);
    return { key, changed, file: file as unknown as ShelfFile };
  } catch (error) {
    const name = /"(?:title|name)":"([^"\\]{1,80})/.exec(stored)?.[1] ?? 'An entry with no name';
    return { key, name, text, problem: error instanceof InputError ? messageOf(error) : 'It is damaged.' };
  }
}
