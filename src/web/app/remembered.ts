import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';
import { storeIfAble } from './storage.ts';

const storage: StateStorage = {
  getItem: (name) => localStorage.getItem(name),
  removeItem: (name) => localStorage.removeItem(name),
  setItem: (name, value) => storeIfAble('localStorage', name, value),
};

/**
 * A store that is kept in localStorage, and that every tab shares. `read` makes a whole state of whatever was stored,
 * which may be nothing, or damaged.
 */
export function remembered<S>(
  name: string,
  version: number,
  read: (stored: Partial<Record<keyof S, unknown>>) => S,
): UseBoundStore<StoreApi<S>> {
  const store = create<S>()(
    persist(() => read({}), {
      name,
      version,
      storage: createJSONStorage(() => storage),
      merge: (stored) => read(stored ?? {}),
    }),
  );
  // Each change writes the whole state, so a tab that had fallen behind would undo another's.
  globalThis.addEventListener?.('storage', ({ key }) => key === name && void store.persist.rehydrate());
  return store;
}
