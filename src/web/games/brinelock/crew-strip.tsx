import type { CSSProperties, ReactElement } from 'react';
import { ROLE_ICONS, suitColour } from '../../../art/brinelock/index.ts';
import { InlineIcon } from '../../../art/icon.tsx';
import { t } from '../../app/language.ts';
import { nameOf } from '../words.ts';
import styles from './crew-strip.module.css';
import { offersOn, type Situation } from './offers.ts';
import { Badges, crewSigns } from './signs.tsx';
import type { SeatView } from './types.ts';
import type { Selection } from './use-selection.ts';
import { standingOf } from './words.ts';

interface CrewStripProps {
  view: SeatView;
  situation: Situation;
  selection: Selection;
}

export function CrewStrip({ view, situation, selection }: CrewStripProps): ReactElement {
  const { crew, active, fatalWound } = view.world;
  const { card, item } = selection.focus;
  return (
    <div className={styles.strip} role="group" aria-label={t('Crew')}>
      {crew.map((member) => {
        const { seat, role, wounds, cards } = member;
        const signs = crewSigns(view, member);
        const icon = ROLE_ICONS[role.id];
        const standing = standingOf(member);
        const facts = [
          role.title,
          standing,
          t('{wounds} of {fatalWound} wounds', { wounds, fatalWound }),
          t('{hand, plural, one {# card} other {# cards}}', { hand: cards.hand }),
        ];
        return (
          <button
            key={seat}
            type="button"
            className={styles.member}
            style={{ '--suit': suitColour(seat) } as CSSProperties}
            aria-label={[nameOf(view, seat), ...facts, ...signs.map(({ label }) => label)].filter(Boolean).join('. ')}
            aria-pressed={selection.focus.seat === seat}
            aria-current={seat === active}
            data-state={member.state}
            data-lit={(seat !== active && offersOn(situation, { card, item, seat }).length > 0) || undefined}
            onClick={() => selection.tapSeat(seat)}
          >
            <span className={styles.lines}>
              <span className={styles.who}>
                <span className={styles.number}>{seat + 1}</span>
                {icon && <InlineIcon path={icon} className={styles.emblem} />}
                <b>{nameOf(view, seat)}</b>
                <span className={styles.role}>{role.title}</span>
                <Badges signs={signs} className={styles.signs} />
              </span>
              <span className={styles.facts}>
                <span className={styles.life}>
                  {Array.from({ length: fatalWound }, (_, pip) => (
                    <i key={pip} data-lost={pip >= fatalWound - wounds || undefined} />
                  ))}
                </span>
                {standing ?? <span className={styles.cards}>{cards.hand}</span>}
              </span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
