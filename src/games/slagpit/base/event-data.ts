import type { Seat, Text } from '../../../kernel/index.ts';
import type { Direction, Square, Team } from '../arena/index.ts';
import type { Card } from '../content/content.ts';
import type { Side } from './world.ts';

export const ARRIVALS = ['spawn', 'step', 'carry', 'vault', 'push', 'teleport', 'blink'] as const;

/** How a fighter comes onto a square. `blink` is the card; `teleport` is a teleporter on the map. */
export type Arrival = (typeof ARRIVALS)[number];

export type FlagChange = 'taken' | 'dropped' | 'captured' | 'recovered' | 'returned';

/** The data of each event of the base game, by its type. Dice are the kernel's `roll` events. */
export interface BoutEvents {
  'round-began': { round: number; glowing: boolean };
  'turn-began': { seat: Seat };
  /** After the movement roll, a reroll or a stim. `plus` of the points come beside the dice. */
  'points-gained': { seat: Seat; points: number; plus: number };
  /** The one line of the log for a walk. A `moved` with no text follows for each square. */
  'set-off': { seat: Seat; to: Square; points: number };
  /** `from` is `null` for a spawn. */
  moved: { seat: Seat; from: Square | null; to: Square; how: Arrival };
  /** A fighter crosses an edge that has no other side. */
  'went-over': { seat: Seat; square: Square; direction: Direction; name: string };
  'vault-cleared': { seat: Seat; sum: number; needed: number };
  'vault-failed': { seat: Seat; sum: number; needed: number };
  shoved: { seat: Seat; victim: Seat };
  'push-blocked': { seat: Seat; direction: Direction };
  /** `seat` is `null` for a gun with no operator. */
  fired: { seat: Seat | null; from: Square; targets: readonly Square[]; kind: string; name: string };
  /** One for each target. On a miss, `reached` is as far as the shot got. */
  'shot-landed': { from: Square; target: Square; reached: Square; hit: boolean; distance: number; kind: string };
  burst: { square: Square; radius: number; kind: string; name: string };
  /** Before anything is cancelled. `wounds` includes the `bonus`, and may be 0. */
  struck: {
    seat: Seat;
    square: Square;
    kind: string;
    name: string;
    damage: number;
    resisted: number;
    wounds: number;
    bonus: number;
  };
  cancelled: { seat: Seat; cards: readonly Card[]; wounds: number };
  /** Wounds taken, and the health or speed that is left. */
  wounded: { seat: Seat; square: Square; wounds: number; slows: boolean; left: number };
  /** `by` is the victim for a self-frag, and `null` if nobody is credited. */
  fragged: { seat: Seat; square: Square; by: Seat | null; kind: string; name: string };
  withdrew: { seat: Seat };
  healed: { seat: Seat; health: number; speed: number };
  overheated: { seat: Seat };
  'overheat-rolled': { seat: Seat; burnt: boolean };
  'crate-opened': { seat: Seat; square: Square; kept: Card | null; discarded: readonly Card[] };
  /** A card is taken from the floor, dropped on it, discarded, played or refilled. */
  card: { seat: Seat; card: Card; deed: 'takes' | 'drops' | 'discards' | 'plays' | 'refills' };
  'mine-laid': { seat: Seat; square: Square };
  'lever-pulled': { seat: Seat; square: Square };
  'pour-began': { by: Seat | null };
  /** `square` is where it happened. A flag that is `returned` has gone home by itself. */
  flag: { team: Team; change: FlagChange; seat: Seat | null; square: Square };
  scored: { side: Side; points: number; total: number; reason: Text };
}
