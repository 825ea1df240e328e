// Sorts a decision's offers by where a player finds them: on a square, on a card, or on a button.
import type { Square } from '../../../games/slagpit/arena/index.ts';
import { sum, type Blocked, type Seat } from '../../../kernel/index.ts';
import type { PitDecision, PitOffer, PitPreview, PitView } from './types.ts';
import { cardName } from './words.ts';

/** Something to pick up before touching the board: a card in the hand, or an action. */
export interface Tool {
  readonly key: string;
  readonly label: string;
  readonly card?: string;
  /** A weapon's ammo, which is `null` if it never runs dry. */
  readonly ammo?: number | null;
  readonly offers: readonly PitOffer[];
  readonly blocked?: Blocked;
}

export const isAttack = ({ victims, line }: PitPreview): boolean => Boolean(victims ?? line);
export const isOnBoard = ({ preview }: PitOffer): boolean => preview.at !== undefined;
export const endsTurn = ({ offers }: Tool): boolean => offers[0]?.choice.type === 'end-turn';

export function fighterAt({ fighters }: PitView, square: Square | undefined): Seat | undefined {
  const seat = fighters.findIndex((fighter) => fighter.square === square);
  return seat < 0 ? undefined : seat;
}

export const areAllies = ({ fighters }: PitView, a: Seat, b: Seat): boolean => fighters[a]?.side === fighters[b]?.side;

const isUnderfoot = (world: PitView, seat: Seat, { at, slot, side }: PitPreview) =>
  at === world.fighters[seat]?.square && slot === undefined && side === undefined;

/** A fighter's weapons and then their gear, each with what can be done with it now. */
export function handOf(world: PitView, seat: Seat, decision?: PitDecision): Tool[] {
  const { weapons = [], gear = [] } = world.fighters[seat] ?? {};
  const offers = decision?.offers.filter(({ preview }) => !isUnderfoot(world, seat, preview)) ?? [];
  const tool = (key: string, card: string, belongs: (preview: PitPreview) => boolean): Tool => {
    const label = cardName(world, card);
    const blocked = decision?.blocked.find((each) => each.label.toLowerCase() === label.toLowerCase());
    return { key, label, card, blocked, offers: offers.filter(({ preview }) => belongs(preview)) };
  };
  return [
    ...weapons.map(({ card, ammo }, slot) => ({ ...tool(`weapon ${slot}`, card, (each) => each.slot === slot), ammo })),
    ...gear.map((card, index) => tool(`gear ${index}`, card, (each) => each.card === card)),
  ];
}

/** What belongs to no card: a tool for each kind of action on the board, and one for each other offer. */
export function actionsOf(world: PitView, decision: PitDecision, hand: readonly Tool[]): Tool[] {
  const held = new Set(hand.flatMap(({ offers }) => offers));
  const tools = new Map<string, PitOffer[]>();
  for (const offer of decision.offers) {
    if (held.has(offer) || offer.choice.type === 'move') continue;
    const aimed = isOnBoard(offer) && !isUnderfoot(world, decision.seat, offer.preview);
    const label = (aimed && offer.preview.tool) || offer.preview.label;
    tools.set(label, [...(tools.get(label) ?? []), offer]);
  }
  const barred = decision.blocked.filter((blocked) => !hand.some((card) => card.blocked === blocked));
  return [
    ...[...tools].map(([label, offers]) => ({ key: `action ${label}`, label, offers })),
    ...barred.map((blocked) => ({ key: `barred ${blocked.label}`, label: blocked.label, offers: [], blocked })),
  ];
}

/** Whether a tool is one offer with nothing to aim and nothing to weigh, so that a press can simply do it. */
export function isImmediate(world: PitView, seat: Seat, { offers: [offer, second], card }: Tool): boolean {
  if (!offer || second || card || offer.preview.chance !== undefined) return false;
  return !isOnBoard(offer) || isUnderfoot(world, seat, offer.preview);
}

/**
 * The offers on each square, the most promising first. With a tool in hand they are all of its own. Without one they
 * are the obvious ones: moves that spend no card, and attacks on opponents and barrels.
 */
export function offersBySquare(world: PitView, decision: PitDecision, tool?: Tool): Map<Square, PitOffer[]> {
  const obvious = ({ preview }: PitOffer): boolean => {
    if (decision.kind !== 'turn' || isUnderfoot(world, decision.seat, preview)) return true;
    const occupant = fighterAt(world, preview.at);
    if (occupant !== undefined && !preview.side) return !areAllies(world, occupant, decision.seat);
    return isAttack(preview) ? world.barrels.some((barrel) => barrel === preview.at) : !preview.card;
  };
  const worth = ({ preview: { victims = [], risks = [], points = 0, chance = 1 } }: PitOffer): number =>
    sum(
      victims.map(({ seat, frag, wounds }) => (areAllies(world, seat, decision.seat) ? -2 : 1) * (3 * frag + wounds)),
    ) -
    sum(risks.map(({ wound, frag }) => (1 + wound + frag) * (chance < 1 ? 1 - chance : 1))) -
    points / 1000;

  const squares = new Map<Square, PitOffer[]>();
  for (const offer of (tool?.offers ?? decision.offers.filter(obvious)).toSorted((a, b) => worth(b) - worth(a))) {
    const { at } = offer.preview;
    if (at !== undefined) squares.set(at, [...(squares.get(at) ?? []), offer]);
  }
  return squares;
}
