import type { Seat } from '../../../kernel/index.ts';
import { meanOf } from '../base/dice.ts';
import { purse } from '../base/hand.ts';
import { botHint, WOUND, type BotHint } from '../base/hint.ts';
import { holds } from '../base/items.ts';
import type { Dive } from '../base/kit.ts';
import { LEVELS } from '../base/layout.ts';
import { progressOf } from '../base/objectives.ts';
import { crewOf, hasPerk, isFlooded, roomAt } from '../base/station.ts';
import { turretShotAt } from '../base/turrets.ts';
import type { Crew, RoomId } from '../base/world.ts';
import type { Goal } from '../content/schema.ts';

/** The bot weighs everything in the unit of hints, in which this is the usual price of a card. */
export const CARD = 8;

/** What a seat knows and wants at one decision. */
export interface Outlook {
  readonly game: Dive;
  readonly seat: Seat;
  readonly me: Crew;
  /** The cards that it can pay with. */
  readonly cards: number;
  readonly hints: readonly BotHint[];
  /** Its goals, met or not, and whose deeds count for them: its own, or with `null` anyone's. */
  readonly goals: readonly Goal[];
  readonly holder: Seat | null;
  /** About how many rounds the station has left, this one included. */
  readonly roundsLeft: number;
  /** What one more wound costs it. */
  readonly wound: number;
}

/** Whatever the gauge takes in beyond its top is lost, which is about this much at each flood. */
const SPILL = 0.5;

export function roundsLeft({ world, content }: Dive): number {
  const { water, lastRound } = content.numbers;
  const rise = meanOf<number>(water.rise, (amount) => amount);
  const toCome = (LEVELS - world.floods) * (water.gauge + SPILL) - world.gauge;
  return Math.min(lastRound - world.round + 1, Math.max(0, water.fromRound - world.round) + toCome / rise);
}

/** An objective that a house rule adds has no goal, and is pursued by that rule's hints. */
export function goalsOf({ content }: Dive, objectives: readonly string[]): Goal[] {
  return objectives.map((id) => content.objectives[id]?.goal).filter((goal) => goal !== undefined);
}

/** How many of the crew must get out alive. */
export function survivorsNeeded(goals: readonly Goal[]): number {
  return Math.max(1, ...goals.map((goal) => (goal.kind === 'survivors' ? goal.count : 0)));
}

export function outlookOf(game: Dive, seat: Seat, learnt: readonly BotHint[] = []): Outlook {
  const me = crewOf(game, seat);
  const ids = me.objective === null ? game.world.objectives : [me.objective];
  return {
    game,
    seat,
    me,
    cards: purse(game, seat),
    hints: game.hints(seat).map(botHint).concat(learnt),
    goals: goalsOf(game, ids),
    holder: me.objective === null ? null : seat,
    roundsLeft: roundsLeft(game),
    wound: WOUND * (1 + 3 * (me.wounds / game.content.numbers.fatalWound) ** 3),
  };
}

export function shortfall({ game, holder }: Outlook, goal: Goal): number {
  const { have, need } = progressOf(game, goal, holder);
  return Math.max(0, need - have);
}

/** The wounds that the room's turret is likely to deal the seat. */
export function turretWounds({ game, seat }: Outlook, room: RoomId, careful: boolean): number {
  const table = roomAt(game, room).turret ? turretShotAt(game, { seat, room, careful }) : undefined;
  return table ? meanOf(table, ({ wounds }) => wounds) : 0;
}

/** What it costs to be in a room when the tide comes, intruders aside. */
export function exposure(outlook: Outlook, room: RoomId): number {
  const { game, seat, wound } = outlook;
  const burns = roomAt(game, room).fire && !hasPerk(game, seat, 'fireproof');
  const drowns = isFlooded(game, room) && !holds(game, seat, 'rebreather');
  return wound * (Number(burns) + Number(drowns) + turretWounds(outlook, room, false));
}
