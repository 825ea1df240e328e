import type { ReactElement } from 'react';
import { DieFace, sideColour } from '../../../../art/slagpit/index.ts';
import { sum } from '../../../../kernel/index.ts';
import type { SlagpitView, BoutEvent } from '../types.ts';
import styles from './dice-tray.module.css';

const MOST_ROLLS = 3;

/** "the lava’s damage" is just "damage" beside its dice. */
const briefly = (label: string) => label.replace(/^the (.*’s )?/, '');

/** The latest rolls, each in the colour of whoever made it. The log says the same to screen readers. */
export function DiceTray({ view, told }: { view: SlagpitView; told: readonly BoutEvent[] }): ReactElement {
  const rolls = told.flatMap(({ type, text, data }, index) =>
    type === 'roll' ? [{ ...data, key: index + text }] : [],
  );
  return (
    <div className={styles.tray} aria-hidden>
      {rolls.slice(-MOST_ROLLS).map(({ key, label, seat, faces }) => {
        const side = seat === undefined ? undefined : view.world.fighters[seat]?.side;
        const numbers = faces.filter((face) => typeof face === 'number');
        return (
          <div key={key} className={styles.roll}>
            <span className={styles.dice}>
              {numbers.map((face, index) => (
                <svg key={index} viewBox="0 0 64 64">
                  <DieFace face={face} colour={side === undefined ? undefined : sideColour(side)} />
                </svg>
              ))}
            </span>
            <span className={styles.total}>
              <b>{numbers.length === faces.length ? sum(numbers) : faces.join(' ')}</b> {briefly(label)}
            </span>
          </div>
        );
      })}
    </div>
  );
}
