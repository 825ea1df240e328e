import { areSameNumbers, equal, isFields } from './json.ts';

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
  if (typeof items[0] === 'number' && areSameNumbers(items, earlier)) return earlier;
  let copy = items.length === earlier.length ? undefined : items.slice();
  // When a card goes under a deck, the rest have only slid along.
  const slide = copy && equal(items.at(-1), earlier.at(-1)) ? earlier.length - items.length : 0;
  for (let index = 0; index < items.length; index++) {
    const given = items[index];
    const item = typeof given === 'object' ? snapshot(given, earlier[Math.max(index + slide, 0)]) : given;
    if (!copy && item !== earlier[index]) copy = earlier.slice();
    if (copy) copy[index] = item;
  }
  return copy ?? earlier;
}

/** Most objects are as they were, so a copy is begun only at the first difference. */
function snapshotOfFields(fields: Fields, earlier: Fields): Fields {
  const keys = Object.keys(earlier);
  let copy: Record<string, unknown> | undefined;
  let same = 0;
  for (const key in fields) {
    const given = fields[key];
    if (given === undefined) continue;
    const isInPlace = !copy && keys[same] === key;
    const old = isInPlace || Object.hasOwn(earlier, key) ? earlier[key] : undefined;
    const field = typeof given === 'object' ? snapshot(given, old) : given;
    if (isInPlace && field === old) same++;
    else (copy ??= firstOf(earlier, same))[key] = field;
  }
  return copy ?? (same === keys.length ? earlier : firstOf(earlier, same));
}

function firstOf(fields: Fields, count: number): Record<string, unknown> {
  const first: Record<string, unknown> = {};
  for (const key in fields) {
    if (count-- === 0) break;
    first[key] = fields[key];
  }
  return first;
}
