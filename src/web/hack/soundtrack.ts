import { useEffect, useRef } from 'react';
import type { HackView } from '../../puzzles/index.ts';
import { playTones } from '../sound/index.ts';
import { beatSeconds, GRANTED, notesOf, REFUSED, WRONG_GUESS } from './score.ts';

/** Plays while the hack runs. With no clock it stays at its calmest. */
export function useSoundtrack(view: HackView, deadline: number | undefined, limit: number | undefined): void {
  const { phase, outcome } = view;
  useEffect(() => {
    if (phase !== 'running' && phase !== 'answering') return;
    let timer: ReturnType<typeof setTimeout>;
    const play = (beat: number): void => {
      const elapsed = deadline && limit ? 1 - (deadline - Date.now()) / 1000 / limit : 0;
      const tension = phase === 'answering' && limit ? 1 : Math.min(1, Math.max(0, elapsed));
      playTones(...notesOf(beat, tension));
      timer = setTimeout(play, beatSeconds(tension) * 1000, beat + 1);
    };
    play(0);
    return () => clearTimeout(timer);
  }, [phase, deadline, limit]);

  const attempts = view.guesses.length;
  const heardAttempts = useRef(attempts);
  useEffect(() => {
    if (outcome) playTones(...(outcome === 'success' ? GRANTED : REFUSED));
    else if (attempts > heardAttempts.current) playTones(...WRONG_GUESS);
    heardAttempts.current = attempts;
  }, [outcome, attempts]);
}
