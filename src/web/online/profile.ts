import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';

export interface Profile {
  readonly name: string;
  /** Whether to show a notification when a room is waiting for this person. */
  readonly notify: boolean;
}

/** All that stands in for an account. Change it with `useProfile.setState`. */
export const useProfile: UseBoundStore<StoreApi<Profile>> = create<Profile>()(
  persist((): Profile => ({ name: '', notify: false }), {
    name: 'overrule-profile',
    version: 1,
    merge(stored) {
      const { name, notify } = { ...(stored as Partial<Profile> | undefined) };
      return { name: typeof name === 'string' ? name : '', notify: notify === true };
    },
  }),
);
