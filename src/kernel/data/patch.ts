/** One step of a JSON Patch (RFC 6902). */
export type Operation =
  | { readonly op: 'add' | 'replace'; readonly path: string; readonly value: unknown }
  | { readonly op: 'remove'; readonly path: string };

type Fields = Readonly<Record<string, unknown>>;

/**
 * The patch that turns one piece of plain data into another. It shares its values with `to`. Every move on a server
 * makes one, and fast-json-patch's own comparison, which spells out the path of all that it visits, cost more than
 * the move.
 */
export function patchBetween(from: object, to: object): Operation[] {
  const patch: Operation[] = [];
  const keys: (string | number)[] = [];
  const pathTo = (key: string | number): string =>
    [...keys, key].map((each) => `/${String(each).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

  function compareAt(key: string | number, old: unknown, value: unknown): void {
    if (old === value) return;
    if (old === undefined) patch.push({ op: 'add', path: pathTo(key), value });
    else if (value === undefined) patch.push({ op: 'remove', path: pathTo(key) });
    else if (isObject(old) && isObject(value) && Array.isArray(old) === Array.isArray(value)) {
      keys.push(key);
      compare(old, value);
      keys.pop();
    } else patch.push({ op: 'replace', path: pathTo(key), value });
  }

  function compare(old: object, value: object): void {
    if (Array.isArray(old) && Array.isArray(value)) {
      for (let index = old.length - 1; index >= value.length; index--) compareAt(index, old[index], undefined);
      for (let index = 0; index < value.length; index++) compareAt(index, old[index], value[index]);
      return;
    }
    for (const key in old)
      compareAt(key, (old as Fields)[key], Object.hasOwn(value, key) ? (value as Fields)[key] : undefined);
    for (const key in value) if (!Object.hasOwn(old, key)) compareAt(key, undefined, (value as Fields)[key]);
  }

  compare(from, to);
  return patch;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
