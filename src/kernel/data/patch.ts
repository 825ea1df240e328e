import { equal } from './json.ts';

/** One step of a JSON Patch (RFC 6902). */
export type Operation =
  | { readonly op: 'add' | 'replace'; readonly path: string; readonly value: unknown }
  | { readonly op: 'remove'; readonly path: string };

type Fields = Readonly<Record<string, unknown>>;

/**
 * The patch that turns one piece of plain data into another. It shares its values with `to`. Every move on a server
 * makes one, and fast-json-patch's own comparison, which rewrites a whole list when its items slide along, cost more
 * than the move.
 */
export function patchBetween(from: object, to: object): Operation[] {
  const patch: Operation[] = [];
  compare(patch, '', from, to);
  return patch;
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
    if (Array.isArray(parent) && step.op === 'add') parent.splice(Number(last), 0, step.value);
    else if (step.op !== 'remove') parent[last] = step.value;
    else if (Array.isArray(parent)) parent.splice(Number(last), 1);
    else Reflect.deleteProperty(parent, last);
  }
  return root[''] as V;
}

function compare(patch: Operation[], path: string, old: object, value: object): void {
  if (Array.isArray(old) && Array.isArray(value)) return compareLists(patch, path, old, value);
  for (const key in old) {
    compareAt(patch, path, key, (old as Fields)[key], Object.hasOwn(value, key) ? (value as Fields)[key] : undefined);
  }
  for (const key in value) if (!Object.hasOwn(old, key)) compareAt(patch, path, key, undefined, (value as Fields)[key]);
}

/** Items that have only slid along, as when a card goes under a deck, are left alone. */
function compareLists(patch: Operation[], path: string, old: readonly unknown[], value: readonly unknown[]): void {
  let [oldEnd, end] = [old.length, value.length];
  while (oldEnd !== end && oldEnd > 0 && end > 0 && equal(old[oldEnd - 1], value[end - 1])) {
    oldEnd--;
    end--;
  }
  for (let index = oldEnd - 1; index >= end; index--) compareAt(patch, path, index, old[index], undefined);
  for (let index = 0; index < end; index++) {
    compareAt(patch, path, index, index < oldEnd ? old[index] : undefined, value[index]);
  }
}

function compareAt(patch: Operation[], parent: string, key: string | number, old: unknown, value: unknown): void {
  if (old === value) return;
  const path = `${parent}/${typeof key === 'number' ? key : key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  if (old === undefined) patch.push({ op: 'add', path, value });
  else if (value === undefined) patch.push({ op: 'remove', path });
  else if (isObject(old) && isObject(value) && Array.isArray(old) === Array.isArray(value)) {
    compare(patch, path, old, value);
  } else patch.push({ op: 'replace', path, value });
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
