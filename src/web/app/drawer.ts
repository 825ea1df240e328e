import { InputError } from '../../kernel/index.ts';
import { t } from './language.ts';

/** Things that a person has made, each kept in the browser's storage under a key with one prefix. */
export class Drawer {
  readonly #listeners = new Set<() => void>();

  constructor(private readonly prefix: string) {}

  /** In the order of their keys. */
  entries(): [key: string, text: string][] {
    try {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
      return names.sort().map((name) => [name.slice(this.prefix.length), localStorage.getItem(name) ?? '']);
    } catch {
      // A browser that forbids storage has nothing in it.
      return [];
    }
  }

  get(key: string): string | undefined {
    return this.entries().find(([each]) => each === key)?.[1];
  }

  /** With no text, removes the entry. Throws an `InputError` if the browser will not keep it. */
  set(key: string, text: string | undefined): void {
    try {
      if (text === undefined) localStorage.removeItem(this.prefix + key);
      else localStorage.setItem(this.prefix + key, text);
    } catch (cause) {
      throw new InputError(t('This browser has no room to keep it, or keeps nothing. Save it as a file.'), { cause });
    }
    for (const listener of this.#listeners) listener();
  }

  /** Calls `listener` after each change, in this tab or another, until the function returned is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const heed = ({ key }: StorageEvent): void => {
      if (key === null || key.startsWith(this.prefix)) listener();
    };
    this.#listeners.add(listener);
    addEventListener('storage', heed);
    return () => {
      this.#listeners.delete(listener);
      removeEventListener('storage', heed);
    };
  };
}
