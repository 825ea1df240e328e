/** A source of seeded whole numbers. The kernel's `Rng` is one. */
export interface Chance {
  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number;
}

/** Both ends are included. */
export function between(chance: Chance, least: number, most: number): number {
  return least + chance.int(most - least + 1);
}

export function pick<T>(chance: Chance, items: ArrayLike<T>): T {
  const item = items[chance.int(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<T>(chance: Chance, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(chance.int(result.length + 1), 0, item);
  return result;
}
