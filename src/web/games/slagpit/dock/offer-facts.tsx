import type { CSSProperties, ReactElement } from 'react';
import { squareName } from '../../../../games/slagpit/arena/index.ts';
import { rich, t } from '../../../app/language.ts';
import { Icon } from '../../../ui/index.ts';
import { nameOf, percent } from '../../words.ts';
import { areAllies, fighterAt, isAttack } from '../offers.ts';
import type { SlagpitView, BoutPreview } from '../types.ts';
import { titleOf } from '../words.ts';
import styles from './readout.module.css';

/** An offer's cost, chances and risks. */
export function OfferFacts({ view, preview }: { view: SlagpitView; preview: BoutPreview }): ReactElement {
  const { points, heat, chance, victims = [], risks = [] } = preview;
  const { arena, turn } = view.world;
  const isOurs = (seat: number) => areAllies(view.world, seat, turn.seat);
  const pushing = !isOurs(fighterAt(view.world, preview.at) ?? turn.seat);
  return (
    <>
      <ul className={styles.figures}>
        {chance !== undefined && (
          <li>
            <b>{percent(chance)}</b> {isAttack(preview) ? t('to hit') : t('safe')}
          </li>
        )}
        {points !== undefined && (
          <li>
            {rich('<b>{points}</b> of {left, plural, one {# point} other {# points}}', {
              points,
              left: turn.points,
            })}
          </li>
        )}
        {heat !== undefined && heat > 0 && <li>{rich('<b>{heat}</b> heat', { heat })}</li>}
      </ul>
      <ul className={styles.odds}>
        {victims
          .toSorted((a, b) => Number(isOurs(b.seat)) - Number(isOurs(a.seat)))
          .map(({ seat, wound, frag }) => (
            <Odds key={seat} name={nameOf(view, seat)} {...{ wound, frag }} danger={isOurs(seat)} />
          ))}
        {risks.map(({ square, name, wound, frag }, index) => (
          <Odds
            key={`risk ${index}`}
            name={t('{hazard} at {place}', { hazard: titleOf({ name }), place: squareName(arena, square) })}
            {...{ wound, frag }}
            danger={!pushing}
          />
        ))}
      </ul>
    </>
  );
}

/** Where an offer's figures come from. */
export function OfferNotes({ preview: { notes = [] } }: { preview: BoutPreview }): ReactElement {
  return (
    <p className={styles.notes}>
      {notes.map((note) => (
        <span key={note}>{note} </span>
      ))}
    </p>
  );
}

export function Odds({
  name,
  wound,
  frag,
  danger,
}: {
  name: string;
  wound: number;
  frag: number;
  danger: boolean;
}): ReactElement {
  return (
    <li data-danger={danger} style={{ '--wound': `${wound * 100}%`, '--frag': `${frag * 100}%` } as CSSProperties}>
      <span>
        {danger && <Icon name="warning" size={14} />} {name}
      </span>
      <span>{rich('<b>{percent}</b> wound', { percent: percent(wound) })}</span>
      <span>{rich('<b>{percent}</b> frag', { percent: percent(frag) })}</span>
    </li>
  );
}
