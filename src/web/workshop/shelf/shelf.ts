// The rules and rule sets kept on this device. Each is under a key of its own, whatever its id or name, so that neither
// two tabs nor two rules with one id can overwrite each other.
import { useMemo, useSyncExternalStore } from 'react';
import * as z from 'zod/mini';
import {
  checkFormat,
  equal,
  hash,
  InputError,
  isSameRule,
  parseWith,
  tidyName,
  withFreeId,
} from '../../../kernel/index.ts';
import { RULE_SET_FORMAT, RULE_SET_NAME_LENGTH, ruleSetData } from '../../../kernel/index.ts';
import type { RuleSetFile } from '../../../kernel/index.ts';
import { RULE_FORMAT } from '../../../workshop/language/check.ts';
import { RULE_LIMITS } from '../../../workshop/language/limits.ts';
import type { DataRule } from '../../../workshop/language/terms.ts';
import { Drawer } from '../../app/drawer.ts';
import { inWords, t } from '../../app/language.ts';
import { GAMES } from '../../games/index.ts';
import { randomWord } from '../../match/random-word.ts';

const drawer = new Drawer('overrule-workshop:');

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
  /** Its file, if that is whole. */
  readonly stored?: object;
  /** Its file, or as much of it as there is. */
  readonly text: string;
}

/** In each list the last changed is first. A rule here may be one that its game's checker would refuse. */
export interface Shelf {
  readonly rules: readonly Shelved<DataRule>[];
  readonly sets: readonly Shelved<StoredSet>[];
  readonly unreadable: readonly Unreadable[];
}

/** A rule set as the shelf keeps it, which is always under a name. */
export function fileOfSet(set: RuleSetFile): StoredSet {
  return ruleSetData({ ...set, name: set.name ?? t('My rule set') }) as StoredSet;
}

export const newKey: () => string = randomWord;

/** Keeps a file under a key, in place of what was there. Throws an `InputError` if the browser will not keep it. */
export function shelve(key: string, file: ShelfFile, changed = Date.now()): void {
  const before = entryAt(key);
  if (before && 'file' in before && equal(before.file, file)) return;
  drawer.set(key, JSON.stringify({ changed, file }));
}

/** Adds a file unless the shelf has its twin, and returns its key. */
export function keep(file: ShelfFile): string {
  const twin = twinOf(readShelf(), file);
  if (twin) return twin.key;
  const key = newKey();
  shelve(key, file);
  return key;
}

/** Adds the files that the shelf lacks, whether or not it can read them, and returns how many that was. */
export function keepAll(files: readonly object[]): number {
  const { rules, sets, unreadable } = readShelf();
  const had = new Set(
    [...[...rules, ...sets].map(({ file }) => file), ...unreadable.map(({ stored }) => stored ?? {})].map(hash),
  );
  const added = files.filter((file) => had.size < had.add(hash(file)).size);
  const first = Date.now() - added.length;
  added.forEach((file, index) => drawer.set(newKey(), JSON.stringify({ changed: first + index, file })));
  return added.length;
}

export function twinOf({ rules, sets }: Shelf, file: ShelfFile): Shelved | undefined {
  return 'id' in file
    ? rules.find((entry) => isSameRule(entry.file, file))
    : sets.find((entry) => equal(entry.file, file));
}

/** A file under a name that no other on the shelf has. */
export function copyOf(file: ShelfFile, { rules, sets }: Shelf): ShelfFile {
  const taken = new Set([...rules.map((entry) => entry.file.title), ...sets.map((entry) => entry.file.name)]);
  const [original, most] = 'id' in file ? [file.title, RULE_LIMITS.title] : [file.name, RULE_SET_NAME_LENGTH];
  const stem = original.replace(/ \(\d+\)$/, '');
  let name = original;
  for (let copy = 2; taken.has(name); copy++) name = `${stem.slice(0, most - ` (${copy})`.length)} (${copy})`;
  const others = rules.map((entry) => entry.file);
  return 'id' in file ? { ...withFreeId(file, others), title: name } : { ...file, name };
}

/** Takes an entry off the shelf, and returns what puts it back. */
export function unshelve(key: string): () => void {
  const text = drawer.get(key);
  drawer.set(key, undefined);
  return () => drawer.set(drawer.get(key) === undefined ? key : newKey(), text);
}

/** The rule under a key, if there is anything there. Throws an `InputError` if that cannot be read as a rule. */
export function ruleAt(key: string): DataRule | undefined {
  const entry = entryAt(key);
  if (!entry) return undefined;
  if ('problem' in entry)
    throw new InputError(t('{name} cannot be opened. {problem}', { name: entry.name, problem: entry.problem }));
  if (!isRule(entry)) throw new InputError(t('This is a rule set, and not one rule.'));
  return entry.file;
}

export const readShelf = (): Shelf => shelfOf(drawer.entries());

/** The shelf, as it changes in this tab and in others. */
export function useShelf(): Shelf {
  const stored = useSyncExternalStore(onShelfChange, () => JSON.stringify(drawer.entries()));
  return useMemo(() => shelfOf(JSON.parse(stored) as [string, string][]), [stored]);
}

/** Calls `listener` after each change, in this tab or another, until the function returned is called. */
export const onShelfChange: (listener: () => void) => () => void = drawer.subscribe;

function entryAt(key: string): Shelved | Unreadable | undefined {
  const text = drawer.get(key);
  return text === undefined ? undefined : entryOf(key, text);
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
const game = z.enum(GAMES.map(({ id }) => id));
const setSchema = z.object({ game, name: z.string() });
const ruleSchema = z.object({ game, id: z.string(), title: z.string(), clauses: z.array(z.unknown()) });

function entryOf(key: string, text: string): Shelved | Unreadable {
  let stored: object | undefined;
  try {
    const { changed, file } = parseWith(entrySchema, JSON.parse(text));
    stored = file;
    const isSet = file.format === RULE_SET_FORMAT.format;
    checkFormat(file, isSet ? RULE_SET_FORMAT : RULE_FORMAT);
    parseWith<unknown>(isSet ? setSchema : ruleSchema, file);
    return { key, changed, file: stored as ShelfFile };
  } catch (error) {
    const name = tidyName(/"(?:title|name)":"([^"\\]{1,80})/.exec(text)?.[1]) || t('An entry with no name');
    const problem = error instanceof InputError ? inWords(error.text) : t('It is damaged.');
    return { key, name, problem, stored, text: stored ? JSON.stringify(stored, null, 2) : text };
  }
}
