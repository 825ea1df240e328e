import type { ReactElement } from 'react';
import { Bell } from '../../../../art/brinelock/index.ts';
import type { DiveView } from '../../../../games/brinelock/types.ts';
import { bellColumn, SIDE } from './geometry.ts';
import styles from './sea.module.css';

/** How far up the next level a full gauge reaches: it must not look flooded before it is. */
const SEEPAGE = 0.34;
/** Some water always lies in the bilge. */
const BILGE = 0.05;
const WAVE = `M0 5q5-5 10 0${'t10 0'.repeat(39)}`;

export function Water({ water }: { water: DiveView['water'] }): ReactElement {
  const levels = water.floods + BILGE + (SEEPAGE * water.gauge) / water.floodsAt;
  return (
    <div className={styles.water} style={{ height: `${Math.min(100, (100 * levels) / SIDE)}%` }}>
      <div className={styles.surface}>
        <svg viewBox="0 0 400 10" preserveAspectRatio="none">
          <path d={`${WAVE}V10H0z`} className={styles.swell} />
          <path d={WAVE} className={styles.crest} />
        </svg>
      </div>
    </div>
  );
}

/** The bell on its cable, docked above the Moon pool unless it has risen. */
export function BellLine({ world }: { world: DiveView }): ReactElement {
  const { bell } = world;
  return (
    <div
      className={styles.bell}
      style={{ left: `${(100 * (bellColumn(world) + 0.5)) / SIDE}%` }}
      data-away={bell.backInRound !== undefined || undefined}
      data-free={bell.winchFree || undefined}
      aria-hidden
    >
      <svg viewBox="0 0 60 64">
        <Bell lit={bell.winchFree} />
      </svg>
    </div>
  );
}
