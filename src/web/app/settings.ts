import type { StoreApi, UseBoundStore } from 'zustand';
import { remembered } from './remembered.ts';

/** For each speed, how long bots' pauses and animations last, as a multiple of their normal length. */
export const TEMPOS = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 } as const;
export type Speed = keyof typeof TEMPOS;

const isSpeed = (value: unknown): value is Speed => typeof value === 'string' && Object.hasOwn(TEMPOS, value);

export interface Settings {
  readonly muted: boolean;
  readonly speed: Speed;
  /** Whether Slagpit shades the squares that enemies can hit. */
  readonly threats: boolean;
  /** Whether a person's rolls in Slagpit wait for a tap. */
  readonly ownDice: boolean;
  /** Whether people who share the screen do without the curtain, where they play together. */
  readonly openHands: boolean;
  /** The same, where they are rivals. */
  readonly openRivalHands: boolean;
}

/** What this device remembers for every game. Change it with `useSettings.setState`. */
export const useSettings: UseBoundStore<StoreApi<Settings>> = remembered<Settings>(
  'overrule-settings',
  1,
  (stored) => ({
    muted: stored.muted === true,
    speed: isSpeed(stored.speed) ? stored.speed : 'normal',
    threats: stored.threats === true,
    ownDice: stored.ownDice === true,
    openHands: stored.openHands !== false,
    openRivalHands: stored.openRivalHands === true,
  }),
);
