import type { ReactElement, ReactNode } from 'react';
import { CrewFigure, INTRUDER_ICONS } from '../../../../art/brinelock/index.ts';
import { InlineIcon } from '../../../../art/icon.tsx';
import type { CrewView, DiveView, IntruderView } from '../../../../games/brinelock/types.ts';
import { must } from '../../../../kernel/index.ts';
import styles from './figures.module.css';
import { passageBetween, placeAt, within, type Point } from './geometry.ts';

/** Each figure keeps its element from room to room, so that it is seen to walk. */
export function Figures({ world }: { world: DiveView }): ReactElement {
  const inside = world.crew.filter(({ state }) => state === 'inside');
  const figures = [...inside, ...world.intruders];

  function footing(figure: CrewView | IntruderView): Point {
    const together = figures.filter(({ room }) => room === figure.room);
    const across = 0.2 + (0.74 * (together.indexOf(figure) + 0.5)) / together.length;
    return within(must(world.rooms[figure.room]), across, 0.9);
  }

  return (
    <>
      {inside.map((crew) => (
        <span
          key={crew.seat}
          className={styles.crew}
          style={placeAt(footing(crew))}
          data-active={crew.seat === world.active || undefined}
        >
          <svg viewBox="0 0 40 64">
            <CrewFigure seat={crew.seat} slimed={crew.slimed} />
          </svg>
        </span>
      ))}
      {world.intruders.map((intruder) => (
        <span
          key={intruder.id}
          className={styles.intruder}
          style={placeAt(footing(intruder))}
          data-kind={intruder.kind}
        >
          <InlineIcon path={INTRUDER_ICONS[intruder.kind]} />
          <span className={styles.life}>
            {Array.from({ length: intruder.toKill }, (_, pip) => (
              <i key={pip} data-lost={pip >= intruder.toKill - intruder.damage || undefined} />
            ))}
          </span>
        </span>
      ))}
    </>
  );
}

/** An arrow through the passage that each intruder would take if the tide came now. */
export function Hunts({ world: { rooms, intruders } }: { world: DiveView }): ReactNode {
  return intruders.map(({ id, room, huntsTo }) => {
    const [from, to] = [rooms[room], rooms[huntsTo ?? room]];
    if (!from || !to || from === to) return null;
    const angle = Math.atan2(to.level - from.level, to.column - from.column);
    return (
      <svg
        key={id}
        className={styles.hunt}
        style={{ ...placeAt(passageBetween(from, to)), rotate: `${angle}rad` }}
        viewBox="0 0 40 24"
      >
        <path d="M2 2h8l10 10-10 10H2l10-10zM19 2h8l10 10-10 10h-8l10-10z" />
      </svg>
    );
  });
}
