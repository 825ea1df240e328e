import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { sum, type Rolled, type Viewer } from '../../../../kernel/index.ts';
import { useSettings } from '../../../app/settings.ts';
import type { BoardProps } from '../../screen.ts';
import type { BoutEvent, BoutView, Slagpit } from '../types.ts';
import { afterCue, cuesOf, lengthOf } from './cues.ts';
import { ownRolls } from './own-rolls.ts';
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
  /** The roll that the show has stopped short of, until its owner makes it. */
  readonly toRoll: Rolled | undefined;
  /** Whether that or any later roll has yet to be made. */
  readonly hasDice: boolean;
  /** Makes the roll that waits, or else goes on to the next such roll or the end. */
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
  /** The cues that wait for a tap before they begin. */
  readonly unrolled: readonly BoutEvent[];
}

/** Plays fresh events one after another, from the world as it was to the world as it is. */
export function useShow({
  view: { world, viewer },
  definition,
  fresh,
  log,
  tempo,
  holdBack,
}: BoardProps<Slagpit>): Show {
  const roller = useSettings(({ ownDice }) => (ownDice && definition ? viewer : 'public'));
  const [stored, store] = useState<Reel>({
    fresh,
    from: world,
    to: world,
    cues: [],
    first: 0,
    at: 0,
    skipped: false,
    unrolled: [],
  });
  const reel = rewound(stored, fresh, world, tempo, roller);
  if (reel !== stored) store(reel);
  const { from, cues, first, at, skipped, unrolled } = reel;
  const playing = cues[at];
  const isHeld = playing !== undefined && playing === unrolled[0];

  const toCome = playing ? cues.length - at - Number(!isHeld) : 0;
  useLayoutEffect(() => {
    holdBack(toCome);
    return () => holdBack(0);
  }, [holdBack, toCome]);

  useEffect(() => {
    if (!playing || isHeld) return;
    sound(playing);
    const timer = setTimeout(
      () => store((now) => ({ ...now, at: tempo > 0 ? now.at + 1 : nextStop(now) })),
      lengthOf(playing) * tempo,
    );
    return () => clearTimeout(timer);
  }, [playing, isHeld, tempo]);

  useEffect(() => {
    // With no animation, the last thing that happened is still heard.
    if (tempo === 0) cuesOf(fresh.at(-1)?.events ?? []).findLast(sound);
  }, [fresh, tempo]);

  return useMemo(() => {
    const begun = cues.slice(0, at + Number(!isHeld));
    const played: Played[] = [];
    for (const cue of begun)
      played.push({ key: first + played.length, cue, world: afterCue(played.at(-1)?.world ?? from, cue) });
    return {
      world: playing ? (played.at(-1)?.world ?? from) : world,
      playing,
      played: skipped ? [] : played,
      told: playing ? begun : cuesOf(log.at(-1)?.events ?? []),
      toRoll: isHeld && playing.type === 'roll' ? playing.data : undefined,
      hasDice: unrolled.length > 0,
      skip: () => store(skipping),
    };
  }, [world, log, playing, isHeld, from, cues, first, at, skipped, unrolled]);
}

const nextStop = ({ cues, unrolled: [roll] }: Reel): number => (roll ? cues.indexOf(roll) : cues.length);

function skipping(reel: Reel): Reel {
  if (reel.at >= reel.cues.length) return reel;
  if (reel.at === nextStop(reel)) return { ...reel, unrolled: reel.unrolled.slice(1) };
  return { ...reel, at: nextStop(reel), skipped: reel.unrolled.length === 0 };
}

function rewound(reel: Reel, fresh: Reel['fresh'], world: BoutView, tempo: number, roller: Viewer): Reel {
  if (fresh === reel.fresh) return world === reel.to ? reel : { ...reel, to: world };
  const all = cuesOf(fresh.flatMap(({ events }) => events));
  const unrolled = ownRolls(all, roller, reel.to.turn.seat);
  const cues = tempo > 0 || unrolled.length > 0 ? all : [];
  const backlog = sum(reel.cues.slice(reel.at).map(lengthOf));
  if (cues.length > 0 && backlog > 0 && backlog < LONGEST_BACKLOG) {
    return { ...reel, fresh, to: world, cues: [...reel.cues, ...cues], unrolled: [...reel.unrolled, ...unrolled] };
  }
  const next = {
    fresh,
    from: reel.to,
    to: world,
    cues,
    first: reel.first + reel.cues.length,
    at: 0,
    skipped: tempo === 0,
    unrolled,
  };
  return tempo > 0 ? next : { ...next, at: nextStop(next) };
}
