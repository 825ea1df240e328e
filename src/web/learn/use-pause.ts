import { useEffect, useEffectEvent } from 'react';
import { TEMPOS, useSettings } from '../app/settings.ts';
import type { GameScreen } from '../games/screen.ts';
import type { Moment } from './rehearsal.ts';

/** Time to take in what has just been shown, in milliseconds at normal speed. */
const BREATH = 500;

/** Calls `act`, if there is one, once the board has had time to show the latest of a moment. */
export function useAfterPause({ log }: Moment, screen: GameScreen, act: (() => void) | undefined): void {
  const tempo = useSettings(({ speed }) => TEMPOS[speed]);
  const onTime = useEffectEvent(() => act?.());
  const wanted = act !== undefined;
  useEffect(() => {
    if (!wanted) return;
    // The first entry is the set-up, which is never animated.
    const showing = screen.beat(log.slice(1).at(-1)?.events ?? []);
    const timer = setTimeout(onTime, (showing + BREATH) * tempo);
    return () => clearTimeout(timer);
  }, [log, screen, tempo, wanted]);
}
