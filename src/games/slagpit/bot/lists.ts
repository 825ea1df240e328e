/**
 * The few items that are worth most, the best first. `worthOf` is told what an item must beat, so that it may give up
 * early. The list is gone through from `start` and round again, and a tie goes to the earlier.
 */
export function topOf<Item>(
  items: readonly Item[],
  count: number,
  worthOf: (item: Item, toBeat: number) => number,
  start = 0,
): Ranked<Item>[] {
  const top: Ranked<Item>[] = [];
  let toBeat = -Infinity;
  for (let index = start; index < start + items.length; index++) {
    const item = items[index < items.length ? index : index - items.length] as Item;
    const worth = worthOf(item, toBeat);
    if (worth <= toBeat) continue;
    let place = Math.min(top.length, count - 1);
    for (; place > 0 && (top[place - 1] as Ranked<Item>).worth < worth; place--)
      top[place] = top[place - 1] as Ranked<Item>;
    top[place] = { item, worth };
    if (top.length === count) toBeat = (top[count - 1] as Ranked<Item>).worth;
  }
  return top;
}

export interface Ranked<Item> {
  readonly item: Item;
  readonly worth: number;
}

/** Cuts a list wherever two neighbours are unlike. */
export function runsOf<Item>(items: readonly Item[], isLike: (a: Item, b: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  let start = 0;
  for (let end = 1; end <= items.length; end++) {
    if (end < items.length && isLike(items[start] as Item, items[end] as Item)) continue;
    runs.push(items.slice(start, end));
    start = end;
  }
  return runs;
}
