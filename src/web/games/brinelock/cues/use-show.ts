import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { GameEvent } from '../../../../kernel/index.ts';
import { inOwnWords } from '../../../app/language.ts';
import { playTones } from '../../../sound/index.ts';
import type { DiveBoardProps } from '../types.ts';
import { cuesOf, type Cue } from './cues.ts';
import { SOUNDS } from './sounds.ts';

const MOST_AT_ONCE = 5;
const SKIPPED = Infinity;

export interface Show {
  /** The cues that may still be on screen, each with a key that is never used again. */
  readonly shown: readonly { readonly key: string; readonly cue: Cue }[];
  /** While a tide is being shown: its events so far, and those to come. */
  readonly tide?: { readonly told: readonly GameEvent[]; readonly toCome: readonly GameEvent[] };
}

const replaces = (cue: Cue, other: Cue): boolean => Boolean((cue.banner && other.banner) || (cue.faces && other.faces));

/** Plays what has just happened. Only a tide holds play up, and any tap or key skips the rest. */
export function useShow({ fresh, tempo, holdBack }: DiveBoardProps): Show {
  const events = useMemo(() => fresh.flatMap((entry) => entry.events.map(inOwnWords)), [fresh]);
  const cues = useMemo(() => cuesOf(events), [events]);
  const [progress, setProgress] = useState({ cues, at: 0 });
  const at = tempo === 0 ? SKIPPED : progress.cues === cues ? progress.at : 0;
  const playing = cues[at];

  useEffect(() => {
    if (tempo > 0) return;
    // With no animation, the last thing that happened is still heard.
    const sound = cues.findLast((cue) => cue.sound)?.sound;
    if (sound) playTones(...SOUNDS[sound]);
    setProgress({ cues, at: SKIPPED });
  }, [cues, tempo]);

  useEffect(() => {
    if (!playing) return;
    if (playing.sound) playTones(...SOUNDS[playing.sound]);
    const timer = setTimeout(() => setProgress({ cues, at: at + 1 }), playing.lasts * tempo);
    const skip = (): void => setProgress({ cues, at: SKIPPED });
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, skip);
    return () => {
      clearTimeout(timer);
      for (const type of ['pointerdown', 'keydown']) removeEventListener(type, skip);
    };
  }, [cues, at, playing, tempo]);

  const start = events.findIndex(({ type }) => type === 'tide');
  const reached = playing && start >= 0 ? (cues[at + 1]?.event ?? events.length) : undefined;
  const heldBack = events.length - (reached ?? events.length);
  useLayoutEffect(() => {
    holdBack(heldBack);
    return () => holdBack(0);
  }, [holdBack, heldBack]);

  const begun = at === SKIPPED ? [] : cues.slice(0, at + 1);
  return {
    shown: begun
      .map((cue, index) => ({ key: `${fresh[0]?.id} ${index}`, cue }))
      .filter(({ cue }, index) => !begun.slice(index + 1).some((later) => replaces(later, cue)))
      .slice(-MOST_AT_ONCE),
    tide:
      reached === undefined
        ? undefined
        : { told: events.slice(reached > start ? start + 1 : 0, reached), toCome: events.slice(reached) },
  };
}
