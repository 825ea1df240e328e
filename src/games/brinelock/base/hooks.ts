import type { Seat, Work } from '../../../kernel/index.ts';
import type { IntruderKind, ItemCard, Token } from '../content/schema.ts';
import type { Table } from './dice.ts';
import type { Dive } from './kit.ts';
import type { Risk } from './view-types.ts';
import type { Cause, Intruder, ItemId, RoomId, Status } from './world.ts';

/** A crew member coming into a room. */
export interface Entry {
  readonly seat: Seat;
  readonly room: RoomId;
  readonly careful: boolean;
}

export interface TurretHit {
  readonly wounds: number;
  /** Forces a noise roll, which takes the place of the move's own noise. */
  readonly forcesNoise?: boolean;
}

/** Something in a room, other than a figure, that crew can attack. */
export interface Fixture {
  readonly id: string;
  /** As it reads after "Shoot": "the turret". */
  readonly name: string;
  /** The damage of each face, where that is not the usual. */
  readonly damage?: Table<number>;
}

/** Something that a repair can be spent on. */
export interface Job {
  readonly id: string;
  readonly label: string;
  readonly work: Work;
  readonly risks?: readonly Risk[];
}

export interface Progress {
  readonly have: number;
  readonly need: number;
}

export interface Objective {
  readonly title: string;
  readonly text: string;
  /** It is met when `have` reaches `need`. A shared objective has no holder, and must not read a secret. */
  progress(game: Dive, holder: Seat | null): Progress;
}

/** The values that a house rule may change. Each starts as the base game has it. */
export interface Modifiers {
  /** Every item, by id. It is worked out once, before there is a world. */
  items: { value: Readonly<Record<ItemId, ItemCard>>; args: object };
  /** Every objective, by id. It is worked out once, before there is a world. Only the content's are dealt. */
  objectives: { value: Readonly<Record<string, Objective>>; args: object };

  /** The faces on which one who enters a slime room is slimed. */
  slimeOnEntry: { value: Table<true>; args: Entry };
  /** The odds shown before a move. It must tell the seat nothing that it does not know. */
  entryRisks: { value: readonly Risk[]; args: Entry };
  /** The odds shown before a drone flies along `path`. It must tell the seat nothing that it does not know. */
  flightRisks: { value: readonly Risk[]; args: { seat: Seat; path: readonly RoomId[] } };

  /** Whether a red turret shoots this crew member. */
  turretTargets: { value: boolean; args: { seat: Seat; room: RoomId } };
  /** What a turret's shot does to a crew member. `careful` is false in the fire phase. */
  turretShot: { value: Table<TurretHit>; args: Entry };
  /** How intruders destroy a turret in the fire phase: the faces that do it, and the most rolls. */
  siege: { value: { readonly falls: Table<true>; readonly rolls: number }; args: { room: RoomId; intruders: number } };
  /** Whether a turret is destroyed, once it has taken this much damage from crew in all. */
  turretBreaks: { value: boolean; args: { room: RoomId; damage: number } };

  /** What can be attacked in the seat's room, besides intruders. */
  fixtures: { value: readonly Fixture[]; args: { seat: Seat; room: RoomId; melee: boolean } };
  /** How many dice an attack rolls, and how many of them count. Melee has no `weapon`, and a fixture no `intruder`. */
  attackDice: {
    value: { readonly rolled: number; readonly kept: number };
    args: { seat: Seat; weapon: ItemId | undefined; intruder: Intruder | undefined };
  };
  /** The faces on which an intruder retreats in place of attacking this crew member. */
  retreatsInstead: { value: Table<true>; args: { seat: Seat; intruder: Intruder } };

  /** What the seat could spend a repair on in a room, which need not be its own. */
  jobs: { value: readonly Job[]; args: { seat: Seat; room: RoomId } };
  /** The ammo that a reload adds to a weapon, in the Armory or from a card or item. With 0 it is not offered. */
  reload: { value: number; args: { weapon: ItemId; armory: boolean } };
  /** Whether a light item is left in the room, and not discarded, when its holder drops it or dies. */
  itemStays: { value: boolean; args: { item: ItemId; death: boolean } };
}

/** The moments at which a house rule may act. Work that it pushes is done before the game goes on. */
export interface Triggers {
  /** The station is dealt, and the first round has not begun. */
  diveBegins: object;
  /** A turn is over, and the next has not begun. */
  turnEnded: { seat: Seat };
  /** A crew member inside the station has passed for the round, and discarded. */
  passed: { seat: Seat };

  /** A crew member has turned a room up by entering it, and its token has been resolved. */
  roomTurnedUp: { seat: Seat; room: RoomId; token: Token };
  /** A crew member has entered a room and met its slime. Its turret and the noise come next. */
  crewEnters: Entry;
  /** An intruder has moved, retreated, been drawn or hatched into a room. Its turret comes next. */
  intruderEnters: { intruder: number; room: RoomId };
  /** A drone has flown into a room. Setting `flight.lost` brings it down. */
  droneEnters: { seat: Seat; room: RoomId; flight: { lost: boolean } };

  /** A crew member who was slimed already has been slimed again. */
  slimedAgain: { seat: Seat };
  slimeRemoved: { seat: Seat };
  /** A crew member has gained one or more items. */
  itemsGained: { seat: Seat };
  itemUsed: { seat: Seat; item: ItemId };

  /** `by` is whoever shot, struck, threw or placed; `null` for fire and turrets. */
  intruderKilled: { kind: IntruderKind; by: Seat | null };
  /** Damage to the fixture that was attacked or, with no `fixture`, to all in a room that a blast or fire reaches. */
  fixturesDamaged: { room: RoomId; fixture?: string; amount: number; cause: Cause };
  turretSet: { seat: Seat; room: RoomId; status: Status };
  /** The turret has been taken out of its room. */
  turretDestroyed: { room: RoomId; status: Status };
  /** A terminal has been hacked. Only a rule that adds hacking raises this. */
  hacked: { seat: Seat; room: RoomId };
}
