import type { ReactElement } from 'react';
import { t } from '../../app/language.ts';
import type { BoardProps } from '../screen.ts';
import { nameOf } from '../words.ts';
import { Portrait } from './portrait.tsx';
import styles from './result.module.css';
import type { Slagpit } from './types.ts';
import { sideName } from './words.ts';

/** The final standings, best first. */
export function Result({ view }: Pick<BoardProps<Slagpit>, 'view'>): ReactElement {
  const { fighters, scores, teams } = view.world;
  const standings = fighters
    .map((fighter, seat) => ({ ...fighter, seat, score: scores[fighter.side] ?? 0 }))
    .sort((a, b) => b.score - a.score || a.side - b.side || b.frags - a.frags);
  return (
    <table className={styles.result}>
      <thead>
        <tr>
          <th scope="col">{t('Fighter')}</th>
          <th scope="col">{t('Frags')}</th>
          <th scope="col">{t('Fragged')}</th>
          <th scope="col">{teams > 0 ? t('Team score') : t('Score')}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ seat, frame, team, side, frags, deaths, score }) => (
          <tr key={seat} data-won={view.outcome?.winners.includes(seat)}>
            <th scope="row">
              <Portrait {...{ seat, frame, team }} /> {nameOf(view, seat)}{' '}
              {teams > 0 && <small>{sideName(view, side)}</small>}
            </th>
            <td>{frags}</td>
            <td>{deaths}</td>
            <td>{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
