import type { ReactElement, ReactNode } from 'react';
import { CrewFigure } from '../../../art/brinelock/index.ts';
import type { CrewView } from '../../../games/brinelock/types.ts';
import { rich } from '../../app/language.ts';
import { nameOf } from '../words.ts';
import { Goals } from './goals.tsx';
import styles from './result.module.css';
import type { SeatView } from './types.ts';

function fateOf({ seat, role, state, death }: CrewView, view: SeatView): ReactNode {
  return rich(
    '<b>{name}</b> ({role}) {fate, select, escaped {reached the surface} intruder {was killed by an intruder} ' +
      'melee {fell fighting hand to hand} shot {was shot} turret {was shot by a turret} blast {died in a blast} ' +
      'fire {died in a fire} water {drowned} slime {was eaten away by slime} surgery {died on the table} ' +
      'rule {died by a house rule} larva {was carrying a larva} station {went down with the station} ' +
      'other {is still below}}.',
    { name: nameOf(view, seat), role: role.title, fate: death ?? state },
  );
}

/** What became of each of the crew, and of the objectives. */
export function Result({ view }: { view: SeatView }): ReactElement {
  const { crew, objectives } = view.world;
  return (
    <>
      {crew.map((member) => (
        <div key={member.seat} className={styles.fate} data-state={member.state}>
          <svg viewBox="0 0 40 64" aria-hidden>
            <CrewFigure seat={member.seat} slimed={member.slimed} />
          </svg>
          <div>
            {fateOf(member, view)}
            {member.objective && <Goals goals={[member.objective]} />}
          </div>
        </div>
      ))}
      {objectives.length > 0 && <Goals goals={objectives} />}
    </>
  );
}
