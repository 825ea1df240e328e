// Sorts a decision's offers by where a player finds them: on a square, on a card, or on a button.
import type { Square } from '../../../games/slagpit/arena/index.ts';
import { msg, sum, type Blocked, type Message, type Seat } from '../../../kernel/index.ts';
import { inWords, t } from '../../app/language.ts';
import type { BoutDecision, BoutOffer, BoutPreview, BoutView } from './types.ts';
import { cardName } from './words.ts';

/** Something to pick up before touching the board: a card in the hand, or an action. */
export interface Tool {
  readonly key: string;
  readonly label: string;
  readonly card?: string;
  /** A weapon's ammo, which is `null` if it never runs dry. */
  readonly ammo?: number | null;
  readonly offers: readonly BoutOffer[];
  readonly blocked?: Blocked;
}

export const isAttack = ({ line }: BoutPreview): boolean => line !== undefined;
export const isOnBoard = ({ preview }: BoutOffer): boolean => preview.at !== undefined;
export const endsTurn = ({ offers }: Tool): boolean => offers[0]?.choice.type === 'end-turn';

export function fighterAt({ fighters }: BoutView, square: Square | undefined): Seat | undefined {
  const seat = fighters.findIndex((fighter) => fighter.square === square);
  return seat < 0 ? undefined : seat;
}

export const areAllies = ({ fighters }: BoutView, a: Seat, b: Seat): boolean => fighters[a]?.side === fighters[b]?.side;

/** Whether an offer is to take what is at the fighter's feet, so that their own square is a place to tap for it. */
export const isUnderfoot = ({ choice }: BoutOffer): boolean => /^(open-crate|take)/.test(choice.type);

/** The actions for which each card gives its own reason. */
const CARD_ACTIONS = ['fire', 'heal', 'refill', 'load', 'stim', 'blink', 'ghost-step'];

/** Names that fit a button, for actions whose labels would not. */
const SHORT_NAMES: Readonly<Record<string, Message>> = {
  step: msg('Single step'),
  overheat: msg('Overheat'),
  reroll: msg('Reroll'),
};

/** A fighter's weapons and then their gear, each with what can be done with it now. */
export function handOf(world: BoutView, seat: Seat, decision?: BoutDecision): Tool[] {
  const { weapons = [], gear = [] } = world.fighters[seat] ?? {};
  const offers = decision?.offers.filter((offer) => !isUnderfoot(offer)) ?? [];
  const tool = (key: string, card: string, slot?: number): Tool => {
    const label = cardName(world, card);
    const belongs = (each: { card?: string; slot?: number }) => each.card === card && each.slot === slot;
    const idle = decision && world.idle.find(belongs);
    const type = slot === undefined ? 'card' : 'fire';
    const blocked = idle && { type, label, why: idle.why, rule: idle.rule };
    return { key, label, card, blocked, offers: offers.filter(({ preview }) => belongs(preview)) };
  };
  return [
    ...weapons.map(({ card, ammo }, slot) => ({ ...tool(`weapon ${slot}`, card, slot), ammo })),
    ...gear.map((card, index) => tool(`gear ${index}`, card)),
  ];
}

/** What belongs to no card: a tool for each kind of action on the board, one for a heap to take from, and one for each other offer. */
export function actionsOf(decision: BoutDecision, hand: readonly Tool[]): Tool[] {
  const held = new Set(hand.flatMap(({ offers }) => offers));
  const heap = decision.offers.filter(({ choice }) => choice.type.startsWith('take'));
  const nameOf = (offer: BoutOffer): string =>
    heap.length > 1 && heap.includes(offer)
      ? t('Take…')
      : inWords(SHORT_NAMES[offer.choice.type] ?? offer.preview.tool ?? offer.preview.label);
  const tools = new Map<string, BoutOffer[]>();
  for (const offer of decision.offers) {
    if (held.has(offer) || offer.choice.type === 'move') continue;
    tools.set(nameOf(offer), [...(tools.get(nameOf(offer)) ?? []), offer]);
  }
  return [...tools].map(([label, offers]) => ({ key: `action ${label}`, label, offers }));
}

/** What cannot be done now, apart from what a card explains for itself. */
export function barredIn({ blocked }: BoutDecision): Blocked[] {
  return blocked.filter(({ type }) => !CARD_ACTIONS.includes(type));
}

/** Whether a tool is one offer with nothing to aim and nothing to weigh, so that a press can simply do it. */
export function isImmediate({ offers: [offer, second], card }: Tool): boolean {
  return offer !== undefined && !second && !card && !isOnBoard(offer) && !offer.preview.notes;
}

/**
 * The offers on each square, the most promising first. With a tool in hand they are all of its own. Without one they
 * are the obvious ones: moves that spend no card, and attacks on opponents and barrels.
 */
export function offersBySquare(world: BoutView, decision: BoutDecision, tool?: Tool): Map<Square, BoutOffer[]> {
  const obvious = ({ preview }: BoutOffer): boolean => {
    if (decision.kind !== 'turn' || preview.at === undefined) return true;
    const occupant = fighterAt(world, preview.at);
    if (occupant !== undefined) return !areAllies(world, occupant, decision.seat);
    return isAttack(preview) ? world.barrels.some((barrel) => barrel === preview.at) : !preview.card;
  };
  const worth = ({ preview }: BoutOffer): number => {
    const { victims = [], risks = [], points = 0 } = preview;
    const stake = (seat: Seat) => (areAllies(world, seat, decision.seat) ? -2 : 1);
    const harm = sum(victims.map(({ seat, frag, wounds }) => stake(seat) * (3 * frag + wounds)));
    const risked = sum(risks.map(({ wound, frag }) => 3 * frag + wound));
    // Points only break ties.
    return harm + stake(fighterAt(world, preview.at) ?? decision.seat) * risked - points / 1000;
  };

  const squares = new Map<Square, BoutOffer[]>();
  for (const offer of (tool?.offers ?? decision.offers.filter(obvious)).toSorted((a, b) => worth(b) - worth(a))) {
    const at = offer.preview.at ?? (isUnderfoot(offer) && !tool ? world.fighters[decision.seat]?.square : null);
    if (typeof at === 'number') squares.set(at, [...(squares.get(at) ?? []), offer]);
  }
  return squares;
}
