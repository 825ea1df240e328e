import type { Seat } from '../../../kernel/index.ts';
import type { Colour, IntruderKind, RoomKind, Token } from '../content/schema.ts';
import type { CardId, Cause, CauseOfDeath, ItemId, RoomId, Status } from './world.ts';

interface Who {
  seat: Seat;
}
interface Where {
  room: RoomId;
}
interface Which extends Where {
  intruder: number;
  kind: IntruderKind;
}

/** The data of each event of the base game, by its type. A house rule's events name a `seat` and `room` likewise. */
export interface DiveEvents {
  round: { round: number };
  tide: { round: number };
  paid: Who & { card: CardId };
  discarded: Who & { card: CardId };
  played: Who & { card: CardId };
  drew: Who & { cards: number };
  passed: Who;

  moved: Who & Where & { from: RoomId; careful: boolean; pushed?: true };
  'turned-up': Who & Where & { kind: RoomKind; token: Token };
  looked: Who & Where;
  /** For the one who looked. */
  saw: Who & Where & { kind: RoomKind; token: Token };
  /** `seat` is whoever made it on purpose. */
  noise: Where & { added: number; seat?: Seat };
  hushed: Where;

  attacked: Who & Where & { intruder?: number; fixture?: string; weapon?: ItemId };
  missed: Who;
  blast: Where & { seat: Seat | null };
  wounded: Who & { amount: number; cause: Cause };
  healed: Who & { amount: number };
  died: Who & Where & { cause: CauseOfDeath };
  slimed: Who;
  washed: Who;
  contaminated: Who;
  scanned: Who & { cards: number; infected: number };
  infested: Who & { tides: number };
  cured: Who;

  'intruder-appeared': Which & { hatched: boolean };
  'intruder-moved': Which & { from: RoomId; retreats: boolean };
  'intruder-attacked': Which & Who;
  'intruder-damaged': Which & { amount: number; cause: Cause };
  'intruder-killed': Which & { seat: Seat | null; cause: Cause };

  'turret-fired': Where & { seat?: Seat; intruder?: number };
  'turret-set': Who & Where & { status: Status };
  'turret-damaged': Where;
  'turret-destroyed': Where;
  fire: Where & { burning: boolean };
  repaired: Who & Where;
  pumped: Who;
  water: { gauge: number; change: number };
  flood: { level: number };
  'driven-out': Where;

  searched: Who & Where & { left: readonly ItemId[] };
  /** Without `item` if that is a secret, which `identified` then tells those who may know. */
  gained: Who & { item?: ItemId; colour?: Colour };
  identified: { item: ItemId };
  dropped: Who & Where & { item: ItemId };
  used: Who & { item: ItemId };
  unlocked: Who & Where;
  crafted: Who & { item: ItemId };
  reloaded: Who & { item: ItemId; ammo: number };
  traded: Who & { partner: Seat; agreed: boolean };

  studied: Who;
  called: Who;
  'winch-freed': Who;
  boarded: Who;
  'bell-rose': { seats: readonly Seat[] };
  'objective-swapped': { from: string; to: string };
  'station-lost': object;
  judged: { winners: readonly Seat[] };
}
