import { useRef, type ReactElement, type ReactNode } from 'react';
import { type LogEntry } from '../../../../kernel/index.ts';
import { t } from '../../../app/language.ts';
import { Button } from '../../../ui/index.ts';
import { Dock, IfRoom, RuleLink, useFocusRescue } from '../../layout/index.ts';
import { Belt } from '../belt.tsx';
import { isEmpty, isPass, isSpent, looseOffers, needsStation, offersOn, type Situation } from '../offers.ts';
import type { DiveOffer, SeatView } from '../types.ts';
import type { Selection } from '../use-selection.ts';
import { describe } from './details.tsx';
import { hintFor, newsOf, promptOf } from './guidance.ts';
import { OfferButton } from './offer-button.tsx';
import styles from './panel.module.css';

interface PanelProps {
  view: SeatView;
  log: readonly LogEntry[];
  situation: Situation;
  selection: Selection;
  showRule: (id: string) => void;
  /** Shown above the question, where there is room. */
  children: ReactNode;
}

/** Says what is being asked, or describes what was tapped, and lists what can be done about it. */
export function Panel({ view, log, situation, selection, showRule, children }: PanelProps): ReactElement {
  const { decision, me } = situation;
  const { focus, offer: selected } = selection;
  const details = describe({ view, me, focus, selected, showRule });
  const offers = isEmpty(focus) ? looseOffers(situation) : offersOn(situation, focus);
  const idle = !details && !selected;
  const onTurn = decision?.kind === 'turn';
  const pass = onTurn ? decision.offers.find(isPass) : undefined;
  const rule = selected?.preview.rule;
  const mayRise = !needsStation(situation, focus);
  const page = `${decision?.id} ${JSON.stringify(focus)} ${idle}`;
  const title = useRef<HTMLHeadingElement>(null);
  useFocusRescue(title, page);

  const reading = focus.card !== undefined || focus.item !== undefined;
  const body = details && <div className={styles.details}>{details.body}</div>;
  const hint = !details && decision && <p className={styles.hint}>{hintFor(me, decision, selected)}</p>;
  return (
    <Dock
      // A question outside a turn stays in view above the answer that is being weighed.
      title={details && (onTurn || !selected) ? details.title : promptOf(view)}
      titleRef={title}
      onBack={idle ? undefined : selection.cancel}
      confirm={selected && <Confirmation offer={selected} selection={selection} />}
      blocked={decision?.blocked.map(({ rule = 'round', ...rest }) => ({ ...rest, rule })) ?? []}
      {...{ showRule, mayRise, page }}
      preface={children}
      kit={
        <>
          <Belt items={me.items} selection={selection} />
          {decision && pass && (
            <Button
              size="small"
              className={styles.pass}
              variant={isSpent(decision) ? 'primary' : 'plain'}
              title={pass.preview.detail}
              onClick={() => selection.tapOffer(pass)}
            >
              {t('Pass')}
            </Button>
          )}
        </>
      }
    >
      {!details &&
        !decision &&
        newsOf(log).map((line, index) => (
          <p key={index} className={styles.news}>
            {line}
          </p>
        ))}
      {reading && body}
      {offers.length > 0 && (
        <div className={styles.offers} role="group" aria-label={t('Choices')} data-loose={isEmpty(focus)}>
          {offers.map((offer, index) => (
            <OfferButton
              key={index}
              offer={offer}
              found={me.found?.find(({ id }) => id === offer.preview.item)}
              subject={onTurn ? details?.title : undefined}
              selected={offer === selected}
              onClick={() => selection.tapOffer(offer)}
            />
          ))}
        </div>
      )}
      {!reading && body}
      {rule && <RuleLink onClick={() => showRule(rule)}>{t('Read the house rule')}</RuleLink>}
      {onTurn ? hint && <IfRoom>{hint}</IfRoom> : hint}
    </Dock>
  );
}

function Confirmation({ offer, selection }: { offer: DiveOffer; selection: Selection }): ReactElement {
  const { cost = 0 } = offer.preview;
  const { confirm, payment } = selection;
  return (
    <Button size="small" variant="primary" icon={confirm && 'check'} disabled={!confirm} onClick={confirm}>
      {confirm ? (
        <span>
          {t('Confirm')}
          {cost > 0 && (
            <span className={styles.price}> {t('and pay {cost, plural, one {# card} other {# cards}}', { cost })}</span>
          )}
        </span>
      ) : (
        t('Pick {cost, plural, one {# more card} other {# more cards}} to pay', { cost: cost - payment.length })
      )}
    </Button>
  );
}
