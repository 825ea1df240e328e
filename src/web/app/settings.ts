import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';

/** For each speed, how long bots' pauses and animations last, as a multiple of their normal length. */
export const TEMPOS = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 } as const;
export type Speed = keyof typeof TEMPOS;

export interface Settings {
  readonly muted: boolean;
  readonly speed: Speed;
  /** Whether people who share the screen do without the curtain, where the mode allows it. */
  readonly openHands: boolean;
}

/** What this device remembers for every game. Change it with `useSettings.setState`. */
export const useSettings: UseBoundStore<StoreApi<Settings>> = create<Settings>()(
  persist((): Settings => ({ muted: false, speed: 'normal', openHands: true }), {
    name: 'overrule-settings',
    version: 1,
    merge(stored, defaults) {
      const { muted, speed, openHands } = { ...defaults, ...(stored as Partial<Settings> | undefined) };
      return {
        muted: muted === true,
        openHands: openHands !== false,
        speed: Object.hasOwn(TEMPOS, speed) ? speed : defaults.speed,
      };
    },
  }),
);
