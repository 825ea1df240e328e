import type { ReactElement, ReactNode } from 'react';
import type { DiveView } from '../../../../games/brinelock/types.ts';
import { caption, rich } from '../../../app/language.ts';
import { placeAt, within } from '../station/geometry.ts';
import styles from './cue-layer.module.css';
import type { Cue } from './cues.ts';
import type { Show } from './use-show.ts';

/** The cues of a show, over the station. */
export function CueLayer({ world, show: { shown } }: { world: DiveView; show: Show }): ReactNode {
  return shown.map(({ key, cue }) => <Shown key={key} cue={cue} world={world} />);
}

function Shown({ cue, world }: { cue: Cue; world: DiveView }): ReactElement | undefined {
  if (cue.faces) {
    const dice = cue.faces.map((face, index) => <b key={index}>{typeof face === 'string' ? caption(face) : face}</b>);
    return (
      <span className={styles.dice}>{rich('{dice} for {purpose}', { dice: <>{dice}</>, purpose: cue.text })}</span>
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
