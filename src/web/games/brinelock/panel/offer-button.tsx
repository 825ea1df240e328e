import { useEffect, useRef, type ReactElement } from 'react';
import type { ItemView } from '../../../../games/brinelock/types.ts';
import { t } from '../../../app/language.ts';
import { percent } from '../../words.ts';
import { ItemPicture } from '../belt.tsx';
import type { DiveOffer } from '../types.ts';
import styles from './offer-button.module.css';

interface OfferButtonProps {
  offer: DiveOffer;
  /** The item from a search that it would keep. */
  found: ItemView | undefined;
  /** The card or item that the dock's title already names. */
  subject: string | undefined;
  selected: boolean;
  onClick: () => void;
}

/** A choice with its cost and its odds. A turn's choices show their small print only once selected. */
export function OfferButton({
  offer: { choice, preview },
  found,
  subject,
  selected,
  onClick,
}: OfferButtonProps): ReactElement {
  const { label, cost, detail, risks = [] } = preview;
  const price = t('Costs {cost, plural, one {# card} other {# cards}}.', { cost: cost ?? 0 });
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (selected) button.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <button
      ref={button}
      type="button"
      className={styles.offer}
      aria-pressed={cost === undefined && !selected ? undefined : selected}
      data-choice={choice.type}
      onClick={onClick}
    >
      <b>{label.replace(`${subject}: `, '')}</b>
      {found && <ItemPicture item={found} />}
      {!!cost && (
        <span className={styles.cost} role="img" aria-label={price} title={price}>
          {cost}
        </span>
      )}
      {risks.length > 0 && (
        <span className={styles.risks}>
          {risks.map((risk) => (
            <span key={risk.label} data-good={risk.good || risk.chance === 0 || undefined}>
              <b>{percent(risk.chance)}</b> {risk.label}
            </span>
          ))}
        </span>
      )}
      {detail && (selected || cost === undefined) && <span className={styles.detail}>{detail}</span>}
    </button>
  );
}
