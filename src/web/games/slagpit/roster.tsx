import type { CSSProperties, ReactElement } from 'react';
import { Emblem, sideColour } from '../../../art/slagpit/index.ts';
import type { Square } from '../../../games/slagpit/arena/index.ts';
import { t } from '../../app/language.ts';
import { nameOf } from '../words.ts';
import { Pips } from './pips.tsx';
import { Portrait } from './portrait.tsx';
import styles from './roster.module.css';
import { hasReachedTarget, isRace, isTruce } from './standing.ts';
import type { SlagpitView, BoutView } from './types.ts';
import { sideName } from './words.ts';

const absenceOf = (view: SlagpitView, seat: number): string =>
  view.seats[seat]?.conceded || view.world.fighters[seat]?.out ? t('out') : t('waiting');

interface RosterProps {
  readonly view: SlagpitView;
  readonly world: BoutView;
  readonly onPick: (square: Square) => void;
}

const tinted = (side: number) => ({ '--side': sideColour(side) }) as CSSProperties;

/** The round, the scores, and the fighters in turn order. */
export function Roster({ view, world, onPick }: RosterProps): ReactElement {
  const { fighters, scores, teams, turn, round, numbers, target, pouring, glowing } = world;
  const hasChannels = world.arena.squares.some(({ kind }) => kind === 'channel');
  return (
    <section className={styles.roster} aria-label={t('Scores and turn order')}>
      <div className={styles.bout}>
        <b>
          {t('Round {round}', { round })}
          <small>/{numbers.rounds}</small>
        </b>
        {hasReachedTarget(world) ? (
          <strong>{numbers.equalTurns > 0 && !view.outcome ? t('Deciding round') : t('Target reached')}</strong>
        ) : (
          isRace(world) && <span>{t('First to {target}', { target })}</span>
        )}
        {isTruce(world) && <strong>{t('Truce')}</strong>}
        {hasChannels && (pouring || glowing) && <strong>{pouring ? t('Pouring!') : t('Pour next round')}</strong>}
      </div>
      {teams > 0 && (
        <ul className={styles.teams} aria-label={t('Team scores')}>
          {scores.map((score, team) => (
            <li key={team} style={tinted(team)}>
              <svg viewBox="16 16 32 32" role="img" aria-label={sideName(view, team)}>
                <Emblem team={team} radius={13} />
              </svg>
              <b key={score} data-reached={score >= target}>
                {score}
              </b>
            </li>
          ))}
        </ul>
      )}
      <ol className={styles.fighters} style={{ '--count': fighters.length } as CSSProperties}>
        {fighters.map(({ frame, team, side, square, health, build }, seat) => (
          <li key={seat} style={tinted(side)} aria-current={seat === turn.seat && !view.outcome}>
            <button
              type="button"
              data-out={square === null}
              title={nameOf(view, seat)}
              onClick={() => square !== null && onPick(square)}
            >
              <Portrait frame={frame} seat={seat} team={team} />
              <span className={styles.name}>{nameOf(view, seat)}</span>
              <span className={styles.health}>
                {square === null ? absenceOf(view, seat) : <Pips kind="health" value={health} most={build.health} />}
              </span>
              {teams === 0 && (
                <b key={scores[side]} data-reached={(scores[side] ?? 0) >= target}>
                  <span className="unseen">{t('Score')} </span>
                  {scores[side]}
                </b>
              )}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
