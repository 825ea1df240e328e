import type { ReactElement, ReactNode } from 'react';
import { squareName } from '../../../../games/slagpit/arena/index.ts';
import type { Blocked } from '../../../../kernel/index.ts';
import { t } from '../../../app/language.ts';
import { Button } from '../../../ui/index.ts';
import { Dock, IfRoom, RuleLink } from '../../layout/index.ts';
import { nameOf } from '../../words.ts';
import { TOPIC_OF } from '../basics.ts';
import { barredIn, isAttack, isOnBoard, type Tool } from '../offers.ts';
import { ThreatFacts } from '../threats/threat-facts.tsx';
import type { BoutDecision, BoutOffer } from '../types.ts';
import type { Controls } from '../use-controls.ts';
import { cardText, weaponInWords } from '../words.ts';
import { DiceTray } from './dice-tray.tsx';
import type { DockProps } from './dock-props.ts';
import { goalOf, hintFor } from './hint.ts';
import { Kit } from './kit.tsx';
import { OfferFacts, OfferNotes } from './offer-facts.tsx';
import { OwnRoll } from './own-roll.tsx';
import { Question } from './question.tsx';
import styles from './readout.module.css';
import { SquareFacts } from './square-facts.tsx';

/** The one place that says what is happening, what the player is pointing at, and what to do next. */
export function Readout(props: DockProps): ReactElement {
  const { view, show, controls, threats, showRule } = props;
  const asked = show.playing ? undefined : props.decision;
  const { square, offer, tool, picked }: Partial<Controls> = show.playing ? {} : controls;
  const tapped = picked || tool !== undefined;
  // The mouse is always somewhere, so resting it on the arena does not put the question away.
  const resting = !tapped && !offer;
  const question = asked && asked.kind !== 'turn' && !asked.offers.some(isOnBoard) ? asked : undefined;
  const ready = offer ? picked && offer : tool && onlyOffer(tool);
  const isAiming = tool !== undefined || (offer !== undefined && isAttack(offer.preview));
  const place = picked && square !== undefined ? squareName(view.world.arena, square) : undefined;

  return (
    <Dock
      title={offer?.preview.label ?? tool?.label ?? place ?? headline(props, asked)}
      onBack={tapped ? controls.cancel : undefined}
      confirm={
        show.toRoll ? (
          <OwnRoll roll={show.toRoll} onRoll={show.skip} />
        ) : (
          ready && (
            <Button size="small" variant="primary" icon="check" onClick={() => controls.make(ready)}>
              {t('Do it')}
            </Button>
          )
        )
      }
      blocked={asked && resting ? barredIn(asked).map((each) => ({ ...each, rule: ruleOf(props, each) })) : []}
      showRule={showRule}
      mayRise={!picked && (tool ? !tool.offers.some(isOnBoard) : question !== undefined)}
      kit={(!asked || asked.kind === 'turn') && <Kit {...props} />}
      page={`${asked?.id} ${tool?.key} ${place}`}
    >
      {resting && question && <Question world={view.world} decision={question} onChoose={controls.make} />}
      {threats?.exposure && !question && !isAiming && <ThreatFacts view={view} exposure={threats.exposure} />}
      {resting && !question && <Situation {...props} decision={asked} />}
      <div className={styles.said} aria-live="polite">
        {offer ? <Offered {...props} offer={offer} /> : tool && <Held {...props} tool={tool} />}
        {square !== undefined && <SquareFacts {...props} square={square} aside={Boolean(offer ?? tool ?? !picked)} />}
      </div>
      {resting && square === undefined && <Help {...props} />}
    </Dock>
  );
}

function headline({ view, show }: DockProps, asked: BoutDecision | undefined): string {
  if (show.toRoll) return t('Your roll: {purpose}', { purpose: show.toRoll.label });
  const actor = show.playing ? show.world.turn.seat : (view.waiting[0]?.seat ?? view.world.turn.seat);
  const settled = show.playing ? undefined : (view.outcome?.reason ?? view.decisions[0]?.prompt);
  if (!asked) return settled ?? t('{name} is playing', { name: nameOf(view, actor) });
  const shared = view.seats.filter(({ player }) => player === 'human').length > 1;
  return shared ? `${nameOf(view, asked.seat)} · ${asked.prompt}` : asked.prompt;
}

/** The house rule behind a refusal, or else the topic of the base game. */
function ruleOf({ rules }: DockProps, { rule, type }: Blocked): string {
  return rules.find(({ id }) => id === rule)?.id ?? TOPIC_OF[type] ?? 'turn';
}

/** An action with one offer and nothing to aim is confirmed as a square is. */
function onlyOffer({ card, offers: [offer, second] }: Tool): BoutOffer | undefined {
  return card || second || !offer || isOnBoard(offer) ? undefined : offer;
}

function Help({ view, showRule }: DockProps): ReactElement {
  return (
    <>
      <p className={styles.goal}>{goalOf(view)}</p>
      <p className={styles.help}>
        <RuleLink onClick={() => showRule('turn')}>{t('How a turn goes')}</RuleLink>
        <RuleLink onClick={() => showRule('controls')}>{t('Keys and taps')}</RuleLink>
      </p>
    </>
  );
}

function Situation({ view, decision, show, controls }: DockProps): ReactElement {
  const news = show.told.findLast(({ type, text }) => text && type !== 'roll' && type !== 'turn-began');
  // A turn's offers are on the squares, the cards and the kit. Those that end a question come before its squares.
  const listed = decision && decision.kind !== 'turn' ? decision.offers : [];
  return (
    <>
      {listed.length > 0 && (
        <div className={styles.options}>
          {listed
            .toSorted((a, b) => Number(isOnBoard(a)) - Number(isOnBoard(b)))
            .map((offer, index) => {
              const { at, label } = offer.preview;
              return (
                <Button
                  key={index}
                  size="small"
                  variant={at === undefined ? 'primary' : 'plain'}
                  onClick={() =>
                    at === undefined ? controls.make(offer) : controls.pick(at, controls.marks.get(at)?.indexOf(offer))
                  }
                >
                  {label}
                </Button>
              );
            })}
        </div>
      )}
      <IfRoom>
        <p className={decision && styles.hint}>{decision ? hintFor(view, decision, controls) : news?.text}</p>
        {listed.length === 0 && <DiceTray view={view} told={show.told} />}
      </IfRoom>
    </>
  );
}

function Offered({ view, offer, controls: { square, options, pick } }: DockProps & { offer: BoutOffer }): ReactNode {
  return (
    <>
      <OfferFacts view={view} preview={offer.preview} />
      {square !== undefined && options.length > 1 && (
        <div className={styles.options} role="group" aria-label={t('Ways to do it')}>
          {options.map((option, index) => (
            <Button key={index} size="small" aria-pressed={option === offer} onClick={() => pick(square, index)}>
              {briefName(option, options)}
            </Button>
          ))}
        </div>
      )}
      <OfferNotes preview={offer.preview} />
    </>
  );
}

/** The fewest words that tell an offer from the others on its square. */
function briefName({ preview: { tool, label, slot } }: BoutOffer, options: readonly BoutOffer[]): string {
  if (!tool) return label;
  if (options.filter(({ preview }) => preview.tool === tool).length === 1) return tool;
  return slot === undefined ? label : t('{tool} (card {slot})', { tool, slot: slot + 1 });
}

function Held(props: DockProps & { tool: Tool }): ReactElement {
  const { view, controls, showRule, rules, tool } = props;
  const { card = '', offers, blocked } = tool;
  const weapon = view.world.weapons[card];
  const only = onlyOffer(tool);
  const loose = offers.filter((offer) => !isOnBoard(offer) && offer !== only);
  return (
    <>
      <p>{weapon ? weaponInWords(weapon, tool.ammo) : cardText(view.world, card)}</p>
      {only && (
        <>
          {only.preview.label !== tool.label && <p>{only.preview.label}.</p>}
          <OfferFacts view={view} preview={only.preview} />
          <OfferNotes preview={only.preview} />
        </>
      )}
      {blocked && (
        <p className={styles.why}>
          {blocked.why}{' '}
          <RuleLink onClick={() => showRule(ruleOf(props, blocked))}>
            {rules.find(({ id }) => id === blocked.rule)?.title ?? t('See the rule')}
          </RuleLink>
        </p>
      )}
      {offers.some(isOnBoard) && <p className={styles.hint}>{t('Tap a marked square.')}</p>}
      <div className={styles.options}>
        {loose.map((offer, index) => (
          <Button
            key={index}
            size="small"
            variant={offer.choice.type === 'drop' ? 'plain' : 'primary'}
            onClick={() => controls.make(offer)}
          >
            {offer.preview.label}
          </Button>
        ))}
      </div>
    </>
  );
}
