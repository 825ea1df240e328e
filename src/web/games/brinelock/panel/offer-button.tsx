import type { ReactElement } from 'react';
import type { DiveOffer } from '../types.ts';
import { counted, percent } from '../words.ts';
import styles from './offer-button.module.css';

interface OfferButtonProps {
  offer: DiveOffer;
  selected: boolean;
  onClick: () => void;
}

/** A choice with its cost and its odds. A turn's choices show their small print only once selected. */
export function OfferButton({ offer: { choice, preview }, selected, onClick }: OfferButtonProps): ReactElement {
  const { label, cost, detail, risks = [] } = preview;
  return (
    <button
      type="button"
      className={styles.offer}
      aria-pressed={cost === undefined ? undefined : selected}
      data-choice={choice.type}
      onClick={onClick}
    >
      <b>{label}</b>
      {cost !== undefined && (
        <span className={styles.cost}>{cost > 0 ? counted(cost, 'card') : preview.card ? 'this card' : 'free'}</span>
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
