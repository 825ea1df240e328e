import { vi } from 'vitest';

type Items = Record<string, string>;

/** Makes `items` the `localStorage`, until `vi.unstubAllGlobals`. As in a browser, its own keys are those stored. */
export function stubStorage(
  items: Items = {},
  setItem = (key: string, value: string): void => void (items[key] = value),
): Items {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem,
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, methods));
  return items;
}

/** The same, for a fixture that shows each value as JSON. */
export function stubStorageOf(fixture: object): Items {
  return stubStorage(Object.fromEntries(Object.entries(fixture).map(([key, value]) => [key, JSON.stringify(value)])));
}
