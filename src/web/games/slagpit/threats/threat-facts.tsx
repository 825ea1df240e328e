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
  const [frag, worst] = [percent(exposure.frag), percent(exposure.worst)];
  return (
    <div className={styles.threats} role="group" aria-label={t('Threats')}>
      <p>
        {rich('<b>{percent}</b> to be fragged on {place}.', {
          percent: frag,
          place: squareName(arena, exposure.square),
        })}{' '}
        {worst !== frag && t('If everyone comes for you: {percent}.', { percent: worst })}
      </p>
      {exposure.attacks.map(({ seat, from, wounds }) => (
        <p key={seat} className={styles.notes}>
          {t(
            '{name} from {place}: {wounds, plural, =0 {unlikely to wound} one {about # wound} other {about # wounds}}',
            {
              name: nameOf(view, seat),
              place: squareName(arena, from),
              wounds: Math.round(wounds),
            },
          )}
        </p>
      ))}
    </div>
  );
}
