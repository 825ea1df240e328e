import { isFields } from './json.ts';

type Fields = Readonly<Record<string, unknown>>;

/**
 * A copy of plain data, as `clone` gives, that reuses each part of an earlier snapshot that is still true. Neither may
 * be changed afterwards. A move changes little of a state, so its snapshot takes little memory, and compares quickly.
 * Frozen content, such as an arena, is not copied.
 */
export function snapshot<V>(value: V, earlier: unknown): V {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return snapshotOfList(value, Array.isArray(earlier) ? earlier : []) as V;
  return snapshotOfFields(value as Fields, isFields(earlier) ? earlier : {}) as V;
}

function snapshotOfList(items: readonly unknown[], earlier: readonly unknown[]): readonly unknown[] {
  let copy = items.length === earlier.length ? undefined : items.slice();
  for (let index = 0; index < items.length; index++) {
    const given = items[index];
    const item = typeof given === 'object' ? snapshot(given, earlier[index]) : given;
    if (!copy && item !== earlier[index]) copy = earlier.slice();
    if (copy) copy[index] = item;
  }
  return copy ?? earlier;
}

function snapshotOfFields(fields: Fields, earlier: Fields): Fields {
  const keys = Object.keys(earlier);
  const copy: Record<string, unknown> = {};
  let count = 0;
  let isSame = true;
  for (const key in fields) {
    if (fields[key] === undefined) continue;
    const isInPlace = keys[count++] === key;
    const old = isInPlace || Object.hasOwn(earlier, key) ? earlier[key] : undefined;
    const field = (copy[key] = snapshot(fields[key], old));
    isSame &&= isInPlace && field === old;
  }
  return isSame && count === keys.length ? earlier : copy;
}
