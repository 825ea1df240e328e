import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { DiveView } from '../../../../games/brinelock/types.ts';
import type { LogEntry } from '../../../../kernel/index.ts';
import { playTones } from '../../../sound/index.ts';
import { placeAt, within } from '../station/geometry.ts';
import styles from './cue-layer.module.css';
import { cuesOf, type Cue } from './cues.ts';
import { SOUNDS } from './sounds.ts';

interface CueLayerProps {
  world: DiveView;
  fresh: readonly LogEntry[];
  tempo: number;
}

/** Plays what has just happened over the station. It never holds play up, and any tap or key skips the rest. */
export function CueLayer({ world, fresh, tempo }: CueLayerProps): ReactNode {
  const [shown, setShown] = useState<readonly { key: string; cue: Cue }[]>([]);

  useEffect(() => {
    const cues = cuesOf(fresh.flatMap(({ events }) => events));
    if (tempo === 0) {
      const sound = cues.findLast((cue) => cue.sound)?.sound;
      return sound && playTones(...SOUNDS[sound]);
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    function show(index: number): void {
      const cue = cues[index];
      if (!cue) return;
      if (cue.sound) playTones(...SOUNDS[cue.sound]);
      const replaces = (other: Cue): boolean => Boolean((cue.banner && other.banner) || (cue.faces && other.faces));
      const key = `${fresh[0]?.id} ${index}`;
      setShown((before) => [
        ...before.filter((each) => each.key !== key && !replaces(each.cue)).slice(-4),
        { key, cue },
      ]);
      timer = setTimeout(show, cue.lasts * tempo, index + 1);
    }
    function skip(): void {
      clearTimeout(timer);
      setShown([]);
    }
    timer = setTimeout(show, 0, 0);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, skip);
    return () => {
      clearTimeout(timer);
      for (const type of ['pointerdown', 'keydown']) removeEventListener(type, skip);
    };
  }, [fresh, tempo]);

  return shown.map(({ key, cue }) => <Shown key={key} cue={cue} world={world} />);
}

function Shown({ cue, world }: { cue: Cue; world: DiveView }): ReactElement | undefined {
  if (cue.faces) {
    return (
      <span className={styles.dice}>
        {cue.faces.map((face, index) => (
          <b key={index}>{face}</b>
        ))}
        for {cue.text}
      </span>
    );
  }
  if (cue.banner) {
    return (
      <span className={styles.banner} data-tone={cue.tone}>
        {cue.text}
      </span>
    );
  }
  const room = world.rooms[cue.room ?? world.crew[cue.seat ?? -1]?.room ?? -1];
  return (
    room && (
      <span className={styles.pulse} style={placeAt(within(room))} data-tone={cue.tone}>
        <b>{cue.text}</b>
      </span>
    )
  );
}
