import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { sum } from '../../../../kernel/index.ts';
import type { BoardProps } from '../../screen.ts';
import type { BoutEvent, BoutView, Slagpit } from '../types.ts';
import { afterCue, cuesOf, lengthOf } from './cues.ts';
import { sound } from './sounds.ts';

/** A show that has fallen farther behind the game than this, in milliseconds, is cut. */
const LONGEST_BACKLOG = 3000;

/** A cue that has begun. Its key is never used again, so that its effect plays once. */
interface Played {
  readonly key: number;
  readonly cue: BoutEvent;
  /** The world once it had begun. */
  readonly world: BoutView;
}

export interface Show {
  /** The world as far as the show has got. */
  readonly world: BoutView;
  readonly playing: BoutEvent | undefined;
  /** The cues whose effects may still be on screen. */
  readonly played: readonly Played[];
  /** The latest events, as far as the show has got, whether or not they were animated. */
  readonly told: readonly BoutEvent[];
  readonly skip: () => void;
}

interface Reel {
  readonly fresh: BoardProps['fresh'];
  readonly from: BoutView;
  readonly to: BoutView;
  readonly cues: readonly BoutEvent[];
  /** The key of the first cue. */
  readonly first: number;
  /** The cue that is playing; past the end, once the show is over. */
  readonly at: number;
  readonly skipped: boolean;
}

/** Plays fresh events one after another, from the world as it was to the world as it is. */
export function useShow({ view: { world }, fresh, log, tempo, holdBack }: BoardProps<Slagpit>): Show {
  const [stored, store] = useState<Reel>({ fresh, from: world, to: world, cues: [], first: 0, at: 0, skipped: false });
  const reel = rewound(stored, fresh, world, tempo);
  if (reel !== stored) store(reel);
  const { from, cues, first, at, skipped } = reel;
  const playing = cues[at];

  const toCome = playing ? cues.length - at - 1 : 0;
  useLayoutEffect(() => {
    holdBack(toCome);
    return () => holdBack(0);
  }, [holdBack, toCome]);

  useEffect(() => {
    if (!playing) return;
    sound(playing);
    const timer = setTimeout(() => store((now) => ({ ...now, at: now.at + 1 })), lengthOf(playing) * tempo);
    return () => clearTimeout(timer);
  }, [playing, tempo]);

  useEffect(() => {
    // With no animation, the last thing that happened is still heard.
    if (tempo === 0) cuesOf(fresh.at(-1)?.events ?? []).findLast(sound);
  }, [fresh, tempo]);

  return useMemo(() => {
    const begun = cues.slice(0, at + 1);
    const played: Played[] = [];
    for (const cue of begun)
      played.push({ key: first + played.length, cue, world: afterCue(played.at(-1)?.world ?? from, cue) });
    return {
      world: (playing && played.at(-1)?.world) ?? world,
      playing,
      played: skipped ? [] : played,
      told: playing ? begun : cuesOf(log.at(-1)?.events ?? []),
      skip: () => store((now) => (now.at < now.cues.length ? { ...now, at: now.cues.length, skipped: true } : now)),
    };
  }, [world, log, playing, from, cues, first, at, skipped]);
}

function rewound(reel: Reel, fresh: Reel['fresh'], world: BoutView, tempo: number): Reel {
  if (fresh === reel.fresh) return world === reel.to ? reel : { ...reel, to: world };
  const cues = tempo > 0 ? cuesOf(fresh.flatMap(({ events }) => events)) : [];
  const backlog = sum(reel.cues.slice(reel.at).map(lengthOf));
  if (cues.length > 0 && backlog > 0 && backlog < LONGEST_BACKLOG) {
    return { ...reel, fresh, to: world, cues: [...reel.cues, ...cues] };
  }
  return { fresh, from: reel.to, to: world, cues, first: reel.first + reel.cues.length, at: 0, skipped: false };
}
