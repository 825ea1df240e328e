import type { Choice, Seat } from '../../../kernel/index.ts';
import type { Direction, Door, Edge, Square, Team } from '../arena/index.ts';
import type { Source } from '../content/content.ts';
import type { Arrival } from './event-data.ts';
import type { PitAction } from './kit.ts';
import type { PitPreview } from './preview.ts';
import type { Award, Cause, Deed, Frag, Hazard, Healing, Reason, Shot } from './terms.ts';
import type { Flag, Loot } from './world.ts';

interface Modifier<Value, Args = undefined> {
  value: Value;
  args: Args;
}

/** Actions that a fighter may not take just now. */
export interface Ban extends Reason {
  readonly covers: (action: PitAction) => boolean;
}

/**
 * The hooks that say what the map is like. Their answers are kept for the whole bout, so they may read the content and
 * the rule's options, but neither the world nor `game.derived`.
 */
interface MapModifiers {
  /** Whether something stands on a square for good, as a mount does. It blocks movement, but not sight. */
  bolted: Modifier<boolean, { square: Square }>;
  /** Whether a door opens to a team (`null` in a free-for-all) that walks this way. */
  doorOpens: Modifier<boolean, { door: Door; direction: Direction; team: Team | null }>;
  /** What frags whoever crosses an edge. With `null`, the edge is a barrier like any other. */
  brink: Modifier<Source | null, { edge: Edge }>;
  /**
   * How an edge stands `against` a shot's sight, a blast or a ghost step: 0 if it is clear, 1 if it blocks unless a card
   * or a lob defeats it, and `Infinity` if nothing does.
   */
  barrier: Modifier<number, { edge: Edge; against: 'shot' | 'blast' | 'ghost-step' }>;
  /** The movement points that a step costs, at least 1. */
  stepCost: Modifier<number, { from: Square; to: Square; direction: Direction }>;
  /** The way in which a square carries a fighter one step on, for free. `from` is `null` after a vault or a push. */
  carry: Modifier<Direction | null, { square: Square; from: Square | null; direction: Direction }>;
  /** Where a team can teleport to from a square, if those squares are free. */
  teleports: Modifier<readonly Square[], { square: Square; team: Team | null }>;
  /** The score that wins. */
  target: Modifier<number>;
}

/** The values that a house rule can change, under `modify`. Previews and bots ask too, so a modifier is pure. */
export interface Modifiers extends MapModifiers {
  /** The heat that a fighter starts a turn with. */
  heat: Modifier<number, { seat: Seat }>;
  /** The dice of the movement roll. */
  movementDice: Modifier<number, { seat: Seat }>;
  /** What a fighter may not do at this point in their turn. Give each ban its `rule`. */
  bans: Modifier<readonly Ban[], { seat: Seat }>;
  /** What would hurt a fighter who moved now; with `null`, what the board shows. Give each source its `rule`. */
  hazards: Modifier<readonly Hazard[], { seat: Seat | null }>;
  /** A gun's figures and accuracy, as it is about to be aimed. */
  shot: Modifier<Shot>;
  /** Whether a square in sight and in range is a legal target. */
  mayTarget: Modifier<boolean, { shot: Shot; target: Square; distance: number }>;
  /** The kinds of cover that a target has against a shot. Each is one more health die. */
  cover: Modifier<readonly string[], { shot: Shot; target: Square }>;
  /** The dice of a health roll, cover included. */
  healthDice: Modifier<number, { seat: Seat; source: Source }>;
  /** How many squares a wounded fighter is pushed. `wounds` leaves out bonus wounds, and counts cancelled ones. */
  knockback: Modifier<number, { cause: Cause; wounds: number }>;
  /** Who is credited with a frag and what it leaves, before either happens. */
  frag: Modifier<Frag>;
  /** What a deed scores. For a frag, the victim is still on the board with all they hold. */
  score: Modifier<readonly Award[], Deed>;
  /** The ways in which a fighter can use an amount of healing. With none, they are unhurt. */
  healings: Modifier<readonly Healing[], { seat: Seat; amount: number }>;
  /** Whether a fighter may take something from the floor into their hands. */
  mayTake: Modifier<boolean, { seat: Seat; loot: Loot }>;
  /** What a player is told about a choice in their turn. */
  preview: Modifier<PitPreview, { seat: Seat; choice: Choice }>;
}

/** The moments at which a house rule can act, under `on`. It may change the world, emit events and push work. */
export interface Triggers {
  /** The crates are full again, and the pour has yet to start. */
  roundBegan: { round: number };
  /** The fighter is on the board, and has yet to roll for movement. */
  turnBegan: { seat: Seat };
  /** A fighter is about to leave a square for another. */
  leaving: { seat: Seat; square: Square; how: Arrival };
  /** A fighter has come onto a square, even in passing. Its hazards have yet to strike. */
  entered: { seat: Seat; square: Square; from: Square | null; how: Arrival };
  /** A carried weapon has spent its last ammo, and its shot has yet to land. */
  ranDry: { seat: Seat; slot: number };
  /** A fighter has taken wounds, and lives. */
  wounded: { seat: Seat; cause: Cause; wounds: number };
  /** A fighter has left the board, and the frag has been scored. */
  fragged: Frag;
  /** A fighter has picked up a flag, their own or the other team's. */
  flagTaken: { seat: Seat; flag: Flag };
  /** The fighter has finished acting. This is when automatic weapons fire. */
  turnEnding: { seat: Seat };
  /** All that `turnEnding` began is over. This is when control points advance; victory is checked next. */
  turnEnded: { seat: Seat };
}
