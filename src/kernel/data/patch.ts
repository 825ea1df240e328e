import { areSameNumbers, equal } from './json.ts';
import { snapshot } from './snapshot.ts';

/** One step of a JSON Patch (RFC 6902). */
export type Operation =
  | { readonly op: 'add' | 'replace'; readonly path: string; readonly value: unknown }
  | { readonly op: 'remove'; readonly path: string };

type Key = string | number;
type Parts = Record<Key, unknown>;

/**
 * The patch that turns one piece of plain data into another. It shares its values with `to`. Every move on a server
 * makes one, and fast-json-patch's own comparison, which rewrites a whole list when its items slide along, cost more
 * than the move.
 */
export function patchBetween(from: object, to: object): Operation[] {
  return new Comparison(false).compare(from, to).patch;
}

/** A copy of some data that follows it by patches. It changes in place, so a part that stays the same costs no memory. */
export class Mirror {
  readonly #copy: object;

  constructor(data: object) {
    this.#copy = snapshot({ ...data }, undefined);
  }

  /** The patch from the data that it was last given, as that was then. It shares its values with `data`. */
  follow(data: object): Operation[] {
    return new Comparison(true).compare(this.#copy, data).patch;
  }
}

/** The data with a patch from `patchBetween` applied. Nothing is changed, and what the patch leaves alone is shared. */
export function patched<V>(data: V, patch: readonly Operation[]): V {
  const root: Record<string, unknown> = { '': data };
  const copies = new Set<unknown>();
  for (const step of patch) {
    const keys = step.path.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const last = keys.pop() as string;
    let parent = root;
    for (const key of keys) {
      if (!Object.hasOwn(parent, key)) throw new Error(`The patch does not fit at ${step.path}.`);
      const part = parent[key] as object;
      if (!copies.has(part)) copies.add((parent[key] = Array.isArray(part) ? part.slice() : { ...part }));
      parent = parent[key] as Record<string, unknown>;
    }
    carryOut(step.op, parent, last, 'value' in step ? step.value : undefined);
  }
  return root[''] as V;
}

class Comparison {
  readonly patch: Operation[] = [];
  /** The keys that lead to the parts being compared. Most parts are the same, so a path is written only for a step. */
  readonly #keys: Key[] = [];

  /** With `mends`, each step is also carried out on the old data. */
  constructor(private mends: boolean) {}

  compare(old: object, value: object): this {
    if (Array.isArray(old) && Array.isArray(value)) this.#compareLists(old, value);
    else this.#compareFields(old as Parts, value as Parts);
    return this;
  }

  #compareFields(old: Parts, value: Parts): void {
    let unmatched = countFields(old);
    for (const key in value) {
      const field = value[key];
      if (field === undefined) continue;
      const was = old[key];
      const isMatched = was === field || (was !== undefined && Object.hasOwn(old, key));
      if (isMatched) unmatched--;
      if (was !== field) this.#compareAt(old, key, isMatched ? was : undefined, field);
    }
    if (unmatched === 0) return;
    for (const key in old) {
      const isGone = !Object.hasOwn(value, key) || value[key] === undefined;
      if (isGone && old[key] !== undefined) this.#compareAt(old, key, old[key], undefined);
    }
  }

  /** Items that have only slid along, as when a card goes under a deck, are left alone. As in JSON, a gap is `null`. */
  #compareLists(old: unknown[], value: readonly unknown[]): void {
    if (typeof old[0] === 'number' && areSameNumbers(old, value)) return;
    let oldEnd = old.length;
    let end = value.length;
    while (oldEnd !== end && oldEnd > 0 && end > 0 && equal(old[oldEnd - 1], value[end - 1])) {
      oldEnd--;
      end--;
    }
    for (let index = oldEnd - 1; index >= end; index--) this.#compareAt(old, index, old[index] ?? null, undefined);
    for (let index = 0; index < end; index++) {
      const was = index < oldEnd ? (old[index] ?? null) : undefined;
      const item = value[index] ?? null;
      if (was !== item) this.#compareAt(old, index, was, item);
    }
  }

  #compareAt(parent: Parts | unknown[], key: Key, old: unknown, value: unknown): void {
    this.#keys.push(key);
    if (!isObject(old) || !isObject(value) || Array.isArray(old) !== Array.isArray(value)) {
      const op = old === undefined ? 'add' : value === undefined ? 'remove' : 'replace';
      const path = pathOf(this.#keys);
      this.patch.push(op === 'remove' ? { op, path } : { op, path, value });
      if (this.mends) carryOut(op, parent, key, snapshot(value, undefined));
    } else if (this.mends && Object.isFrozen(old)) {
      this.mends = false;
      this.compare(old, value).mends = true;
      carryOut('replace', parent, key, snapshot(value, undefined));
    } else this.compare(old, value);
    this.#keys.pop();
  }
}

/** `Object.keys` would make a list, and those were a tenth of a server's garbage. */
function countFields(fields: Parts): number {
  let count = 0;
  for (const key in fields) if (fields[key] !== undefined) count++;
  return count;
}

function carryOut(op: Operation['op'], parent: Parts | unknown[], key: Key, value: unknown): void {
  if (Array.isArray(parent) && op === 'add') parent.splice(Number(key), 0, value);
  else if (op !== 'remove') (parent as Parts)[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
}

const ESCAPED = /[~/]/;

function pathOf(keys: readonly Key[]): string {
  let path = '';
  for (const key of keys) {
    const isPlain = typeof key === 'number' || !ESCAPED.test(key);
    path += `/${isPlain ? key : key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  }
  return path;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
