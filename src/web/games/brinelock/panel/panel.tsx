import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../../../ui/index.ts';
import { isEmpty, isPass, looseOffers, offersOn, type Situation } from '../offers.ts';
import type { DiveDecision, SeatView } from '../types.ts';
import type { Selection } from '../use-selection.ts';
import { counted, nameOf } from '../words.ts';
import { describe } from './details.tsx';
import { OfferButton } from './offer-button.tsx';
import styles from './panel.module.css';

interface PanelProps {
  view: SeatView;
  situation: Situation;
  selection: Selection;
  showRule: (id: string) => void;
}

/** Says what is being asked, or describes what was tapped, and lists what can be done about it. */
export function Panel({ view, situation, selection, showRule }: PanelProps): ReactElement {
  const { decision } = situation;
  const { focus } = selection;
  const details = describe({ view, me: situation.me, focus, showRule });
  const offers = isEmpty(focus) ? looseOffers(situation) : offersOn(situation, focus);

  // The button that was pressed is gone with its decision, and the keyboard must not be sent back to the top.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [decision?.id, selection.offer]);

  return (
    <section className={styles.panel} aria-label="Actions" data-decision={decision?.id} data-kind={decision?.kind}>
      <div
        key={`${decision?.id} ${JSON.stringify(focus)}`}
        className={styles.scroll}
        tabIndex={offers.length > 0 ? undefined : 0}
      >
        <h2 ref={heading} tabIndex={-1}>
          {details?.title ?? decision?.prompt ?? idleText(view)}
        </h2>
        {!details && decision && <p className={styles.hint}>{hintFor(situation, decision)}</p>}
        {offers.length > 0 && (
          <div className={styles.offers} role="group" aria-label="Choices">
            {offers.map((offer, index) => (
              <OfferButton
                key={index}
                offer={offer}
                selected={offer === selection.offer}
                onClick={() => selection.tapOffer(offer)}
              />
            ))}
          </div>
        )}
        {details && <div className={styles.details}>{details.body}</div>}
        {!details && decision && <Blocked decision={decision} showRule={showRule} />}
      </div>
      <Foot situation={situation} selection={selection} showRule={showRule} />
    </section>
  );
}

function Foot({ situation, selection, showRule }: Omit<PanelProps, 'view'>): ReactElement | null {
  const { focus, offer, payment, confirm, cancel } = selection;
  const offers = situation.decision?.kind === 'turn' ? situation.decision.offers : [];
  const pass = offers.find(isPass);
  if (offer || !isEmpty(focus)) {
    const { cost = 0, rule } = offer?.preview ?? {};
    return (
      <div className={styles.foot}>
        {cost > 0 && <p className={styles.payHint}>Tap other cards to change what you pay.</p>}
        <Button onClick={cancel}>Back</Button>
        {rule && <Button onClick={() => showRule(rule)}>Rule</Button>}
        {offer && (
          <Button variant="primary" disabled={!confirm} onClick={confirm}>
            {!confirm
              ? `Pick ${counted(cost - payment.length, 'more card')}`
              : cost > 0
                ? `Pay ${counted(cost, 'card')} and go`
                : 'Confirm'}
          </Button>
        )}
      </div>
    );
  }
  if (!pass) return null;
  const spent = offers.every((each) => each === pass || each.preview.free);
  return (
    <div className={styles.foot}>
      <Button
        variant={spent ? 'primary' : 'plain'}
        title={pass.preview.detail}
        onClick={() => selection.tapOffer(pass)}
      >
        Pass for this round
      </Button>
    </div>
  );
}

function Blocked({
  decision,
  showRule,
}: {
  decision: DiveDecision;
  showRule: (id: string) => void;
}): ReactElement | null {
  if (decision.blocked.length === 0) return null;
  return (
    <details className={styles.blocked}>
      <summary>Not possible now ({decision.blocked.length})</summary>
      {decision.blocked.map(({ type, label, why, rule = 'round' }) => (
        <button key={type} type="button" className={styles.link} onClick={() => showRule(rule)}>
          <span>
            <b>{label}.</b> {why}
          </span>
        </button>
      ))}
    </details>
  );
}

function idleText(view: SeatView): string {
  if (view.outcome) return 'The dive is over';
  const seat = view.waiting[0]?.seat ?? view.world.active;
  return seat === null ? 'The tide' : `${nameOf(view, seat)} is deciding`;
}

function hintFor({ me }: Situation, { kind, offers }: DiveDecision): string {
  if (kind === 'pay') return 'Tap a card to pay with it, or undo to take the action back.';
  if (kind !== 'turn') {
    if (offers.some(({ preview }) => preview.card !== undefined)) return 'Tap a card in your hand, or choose below.';
    return offers.some(({ preview }) => (preview.room ?? me.room) !== me.room) ? 'The rooms in question are lit.' : '';
  }
  if (offers.every((offer) => isPass(offer) || offer.preview.free)) return 'Pass, and draw a new hand after the tide.';
  return me.inCombat ? 'Fight, or tap a lit room to run.' : 'Tap a lit room to move, or a card or item to use it.';
}
