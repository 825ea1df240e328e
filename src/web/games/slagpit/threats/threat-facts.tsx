import type { ReactElement } from 'react';
import { squareName } from '../../../../games/slagpit/arena/index.ts';
import { rich, t } from '../../../app/language.ts';
import { nameOf, percent } from '../../words.ts';
import styles from '../dock/readout.module.css';
import type { SlagpitView } from '../types.ts';
import type { Exposure } from './use-threats.ts';

/** The chance of being fragged on a square before one's next turn, and by whom. */
export function ThreatFacts({ view, exposure }: { view: SlagpitView; exposure: Exposure }): ReactElement {
  const { arena } = view.world;
  return (
    <div className={styles.threats} role="group" aria-label={t('Threats')}>
      <p>
        {rich('<b>{percent}</b> to be fragged on {place}, if everyone comes for you.', {
          percent: percent(exposure.frag),
          place: squareName(arena, exposure.square),
        })}
      </p>
      {exposure.attacks.map(({ seat, from, frag }) => (
        <p key={seat} className={styles.notes}>
          {t('{name} alone, from {place}: {percent}', {
            name: nameOf(view, seat),
            place: squareName(arena, from),
            percent: percent(frag),
          })}
        </p>
      ))}
    </div>
  );
}
