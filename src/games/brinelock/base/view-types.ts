import type { Preview, Seat, Text } from '../../../kernel/index.ts';
import type { Colour, Effect, IntruderKind, RoomKind, Token } from '../content/schema.ts';
import type { Look } from './shapes.ts';
import type { CardId, CauseOfDeath, Crew, Favour, ItemId, RoomId, Status, Task, Turret } from './world.ts';

interface Named<Words extends Text = string> {
  readonly title: Words;
  readonly text: Words;
}

export interface CardView<Words extends Text = string> extends Named<Words> {
  readonly id: CardId;
  readonly effect?: Effect['kind'];
  readonly contamination: boolean;
  readonly combat: boolean;
  /** Why its own effect cannot be played now, if it cannot. */
  readonly idle?: Words;
}

/** An item that the viewer does not know has no `id`, and shows only the colour of its back. */
export interface ItemView<Words extends Text = string> extends Named<Words> {
  readonly id?: ItemId;
  readonly colour?: Colour;
  readonly effect?: Effect['kind'];
  readonly heavy: boolean;
  readonly look?: Look;
  /** Weapons only. */
  readonly ammo?: number;
  readonly capacity?: number;
  /** The marker that it lies under. */
  readonly marker?: string;
  /** Why its holder cannot use it now, if it has a use and they cannot. */
  readonly idle?: Words;
}

/** The printed side of a room. Its `text` is the room action. */
export interface RoomFace<Words extends Text = string> extends Named<Words> {
  readonly kind: RoomKind;
  readonly colour?: Colour;
  readonly terminal: boolean;
  readonly usesLeft?: number;
}

export interface RoomView<Words extends Text = string> {
  readonly id: RoomId;
  /** 1 to 4, from the top. */
  readonly level: number;
  /** 0 to 3, from the left. */
  readonly column: number;
  /** What the log calls it: "Armory", or "room 3B" while it is face down. */
  readonly name: Words;
  readonly exits: readonly RoomId[];
  readonly faceUp: boolean;
  /** Present when the room is face up, or the viewer has looked at it. */
  readonly face?: RoomFace<Words>;
  /** The token of a face-down room that the viewer has looked at. */
  readonly token?: Token;
  readonly searches: number;
  readonly noise: number;
  /** What hunting intruders hear: its noise tokens and its crew. */
  readonly loudness: number;
  readonly fire: boolean;
  readonly malfunction: boolean;
  readonly slime: boolean;
  readonly flooded: boolean;
  readonly turret: Turret | null;
  readonly floor: readonly ItemView<Words>[];
}

export interface IntruderView {
  readonly id: number;
  readonly kind: IntruderKind;
  readonly title: string;
  readonly room: RoomId;
  readonly damage: number;
  readonly toKill: number;
  readonly retreated: boolean;
  /** If the tide came now: the room that it would move to, the loud room that draws it, and whom it would attack. */
  readonly huntsTo?: RoomId;
  readonly drawnTo?: RoomId;
  readonly attacks: readonly Seat[];
}

export interface ObjectiveView<Words extends Text = string> extends Named<Words> {
  readonly id: string;
  readonly look?: Look;
  readonly have: number;
  readonly need: number;
  readonly met: boolean;
  /** Where to go for it, as far as the viewer knows, while it is still to do. */
  readonly where?: Words;
}

export interface PlanView<Words extends Text = string> {
  readonly text: Words;
  /** The room that it is bound for. */
  readonly room?: RoomId;
  /** What it has been asked to do, and has yet to. */
  readonly task?: Task;
}

export interface CrewView<Words extends Text = string> {
  readonly seat: Seat;
  readonly role: Named & { readonly id: string };
  readonly perk: Named;
  readonly state: Crew['state'];
  /** Where they are while inside, and otherwise where they last were. */
  readonly room: RoomId;
  readonly death: CauseOfDeath | null;
  readonly passed: boolean;
  readonly inCombat: boolean;
  readonly wounds: number;
  readonly slimed: boolean;
  /** The tides until their larva hatches; 0 without one. */
  readonly larva: number;
  readonly handSize: number;
  readonly cards: { readonly hand: number; readonly draw: number; readonly discards: number };
  /** How many contamination cards they have in all. */
  readonly contamination: number;
  readonly items: readonly ItemView<Words>[];
  /** What a bot means to do, in a dive with a person in it. */
  readonly plan?: PlanView<Words>;
  /** What the viewer may ask of a bot, where there is anything. */
  readonly favours?: readonly Favour[];
  /** These three are there only for a viewer who may see them. An objective shows to all once the dive is over. */
  readonly hand?: readonly CardView<Words>[];
  readonly found?: readonly ItemView<Words>[];
  readonly objective?: ObjectiveView<Words>;
}

export interface DiveView<Words extends Text = string> {
  readonly round: number;
  readonly lastRound: number;
  readonly firstSeat: Seat;
  /** Whose turn it is; `null` during the tide. */
  readonly active: Seat | null;
  readonly fatalWound: number;
  readonly rooms: readonly RoomView<Words>[];
  readonly crew: readonly CrewView<Words>[];
  readonly intruders: readonly IntruderView[];
  readonly brood: Readonly<Record<IntruderKind, number>>;
  /** The cards left to draw. */
  readonly decks: Readonly<Record<Colour, number>>;
  readonly recipes: readonly { readonly item: ItemView<Words>; readonly from: readonly ItemView<Words>[] }[];
  readonly water: {
    readonly gauge: number;
    /** The reading at which the next level floods. */
    readonly floodsAt: number;
    /** How many levels are under water. The fourth flood ends the dive. */
    readonly floods: number;
    readonly fromRound: number;
    /** The chance of a flood in this round's tide. */
    readonly floodChance: number;
  };
  readonly bell: {
    readonly winchFree: boolean;
    readonly seats: number;
    readonly aboard: readonly Seat[];
    /** The round in which it can be boarded again, while it is away. */
    readonly backInRound?: number;
  };
  /** The shared objectives. */
  readonly objectives: readonly ObjectiveView<Words>[];
}

export interface Risk<Words extends Text = string> {
  readonly label: Words;
  /** From 0 to 1. */
  readonly chance: number;
  /** Whether it is what the player hopes for, such as a kill. */
  readonly good?: boolean;
}

/**
 * What a player is told about a choice. `card` or `item` is what it is done with, and `intruder`, `seat` or `room` is
 * what it is done to. A choice with none of these belongs to no piece.
 */
export interface DivePreview<Words extends Text = string> extends Preview<Words> {
  /** A card in the chooser's hand. */
  readonly card?: CardId;
  /** An item that the chooser holds or has found, or that lies in `room`. */
  readonly item?: ItemId;
  readonly intruder?: number;
  readonly seat?: Seat;
  readonly room?: RoomId;
  /** A room that a drone passes on its way. */
  readonly via?: RoomId;
  readonly status?: Status;
  /** One more sentence, such as a card's text. */
  readonly detail?: Words;
  readonly risks?: readonly Risk<Words>[];
  /** What the house rule that offers it reckons it is worth to the chooser, in the unit of hints. */
  readonly worth?: number;
  /** These four are on the choices of a turn: the cards to pay, and the ones suggested. */
  readonly cost?: number;
  readonly suggested?: readonly CardId[];
  /** Whether the turn goes on afterwards. */
  readonly free?: boolean;
  /** The house rule that offers it. */
  readonly rule?: string;
}

/** Where a rule's marker goes: in a room, or on a crew member's board. */
export type Place = { readonly room: RoomId } | { readonly seat: Seat };
