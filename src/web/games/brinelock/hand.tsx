import '@fontsource/barlow-condensed/500.css';
import type { CSSProperties, ReactElement } from 'react';
import { cardIcon, suitColour } from '../../../art/brinelock/index.ts';
import { InlineIcon } from '../../../art/icon.tsx';
import { msg } from '../../../kernel/index.ts';
import { inWords, t } from '../../app/language.ts';
import styles from './hand.module.css';
import { offersOn, type Situation } from './offers.ts';
import type { Selection } from './use-selection.ts';

const PREMISE = msg('The station is flooding. Do what you came for, free the winch, and leave by the bell.');

const longestWord = (title: string): number => Math.max(1, ...title.split(/[\s-]/).map(({ length }) => length));

interface HandProps {
  situation: Situation;
  selection: Selection;
}

export function Hand({ situation, selection }: HandProps): ReactElement {
  const { hand, seat, cards } = situation.me;
  const { focus, payment, offer } = selection;
  const played = focus.card ?? hand?.findIndex(({ id }) => id === offer?.preview.card);
  return (
    <div
      className={styles.hand}
      role="group"
      aria-label={t('Hand')}
      style={{ '--suit': suitColour(seat) } as CSSProperties}
    >
      {hand?.map((card, place) => (
        <button
          key={`${seat} ${card.id} ${hand.slice(0, place).filter(({ id }) => id === card.id).length}`}
          type="button"
          className={styles.card}
          aria-pressed={place === played || payment.includes(place)}
          data-lit={offersOn(situation, { card: place }).length > 0 || undefined}
          data-contamination={card.contamination || undefined}
          onClick={() => selection.tapCard(place)}
        >
          <b style={{ '--letters': longestWord(card.title) } as CSSProperties}>{card.title}</b>
          <InlineIcon path={cardIcon(card)} />
          <span className={styles.text}>
            <span>{card.text}</span>
          </span>
          {payment.includes(place) && <span className={styles.pays}>{t('Pays')}</span>}
        </button>
      ))}
      {!hand && Array.from({ length: cards.hand }, (_, place) => <span key={place} className={styles.back} />)}
      {cards.hand === 0 && (
        <p className={styles.empty}>{situation.world.round === 0 ? inWords(PREMISE) : t('No cards in hand.')}</p>
      )}
    </div>
  );
}
