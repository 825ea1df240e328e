import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

type Fields = Record<string, unknown>;

/** Whether it is an object, and not a list. */
export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Copies plain data. Like JSON, it leaves out fields that are `undefined`. */
export function clone<V>(value: V): V {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = (value as unknown[]).slice();
    for (let index = 0; index < items.length; index++) {
      if (typeof items[index] === 'object') items[index] = clone(items[index]);
    }
    return items as V;
  }
  const copy: Fields = {};
  for (const key in value) {
    const field = value[key];
    if (field !== undefined) copy[key] = typeof field === 'object' ? clone(field) : field;
  }
  return copy as V;
}

/** Makes plain data unchangeable, all the way down. */
export function freeze<V>(value: V): V {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) freeze(part);
  return Object.freeze(value);
}

/** A board may be a long list of numbers. A loop that meets no other kind of list runs ten times as fast. */
export function areSameNumbers(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Whether two pieces of plain data say the same, whatever the order of their keys. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++)
      if (a[index] !== b[index] && !equal(a[index], b[index])) return false;
    return true;
  }
  for (const key in a) {
    const ours = (a as Fields)[key];
    const theirs = (b as Fields)[key];
    if (ours !== theirs && !equal(ours, theirs)) return false;
  }
  for (const key in b) if (!Object.hasOwn(a, key) && (b as Fields)[key] !== undefined) return false;
  return true;
}

/** 128 bits of SHA-256, in hex. Data that is `equal` has one hash. */
export function hash(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(withKeysSorted(value))))).slice(0, 32);
}

/** A copy, since `JSON.stringify` is several times slower with a replacer. */
function withKeysSorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withKeysSorted);
  if (!isFields(value)) return value;
  const sorted: Fields = {};
  for (const key of Object.keys(value).sort()) sorted[key] = withKeysSorted(value[key]);
  return sorted;
}
