import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { InlineIcon } from '../../../../art/icon.tsx';
import { lookOf } from '../../../../art/slagpit/index.ts';
import { t } from '../../../app/language.ts';
import { Button, isOccupied } from '../../../ui/index.ts';
import { Card } from '../card.tsx';
import type { BoutDecision, BoutOffer, BoutView } from '../types.ts';
import styles from './question.module.css';

interface QuestionProps {
  readonly world: BoutView;
  readonly decision: BoutDecision;
  readonly onChoose: (offer: BoutOffer) => void;
}

/** The answers to a decision that has nothing on the board, such as a crate's cards, each with its whole text. */
export function Question({ world, decision, onChoose }: QuestionProps): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const { offers } = decision;
  useEffect(() => {
    // The panel takes the focus, not its first answer, so that a key still held down chooses nothing.
    if (!isOccupied()) panel.current?.focus({ preventScroll: true });
  }, []);

  const asCards = offers.every(({ preview }) => preview.card);
  return (
    <div
      ref={panel}
      className={styles.answers}
      role="group"
      aria-label={decision.prompt}
      data-question
      tabIndex={-1}
      onKeyDown={stepFocus}
    >
      {offers.map((offer, index) => {
        const { label, card, slot, notes } = offer.preview;
        const ammo = slot === undefined ? undefined : world.fighters[decision.seat]?.weapons[slot]?.ammo;
        return asCards && card ? (
          <Card key={index} {...{ world, card, ammo }} title={label} onClick={() => onChoose(offer)} />
        ) : (
          <Button key={index} onClick={() => onChoose(offer)}>
            {card && <InlineIcon path={lookOf(world, card).icon} />}
            <span>
              {label} <small>{notes?.join(' ')}</small>
            </span>
          </Button>
        );
      })}
      {offers.length === 0 && (
        <Button onClick={() => onChoose({ choice: decision.default, preview: { label: '' } })}>{t('Go on')}</Button>
      )}
    </div>
  );
}

/** Arrow keys go round the answers. No other key reaches the board behind. */
function stepFocus(event: KeyboardEvent<HTMLElement>): void {
  event.stopPropagation();
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const answers = [...event.currentTarget.querySelectorAll('button')];
  const from = answers.findIndex((answer) => answer === document.activeElement);
  answers.at(from < 0 ? 0 : (from + step) % answers.length)?.focus();
}
