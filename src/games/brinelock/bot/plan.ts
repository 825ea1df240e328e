import { must } from '../../../kernel/index.ts';
import { roomActionCost } from '../base/action.ts';
import { canBoard, seatsThatAre } from '../base/ending.ts';
import { holds } from '../base/items.ts';
import { ROOMS } from '../base/layout.ts';
import { crewOf, distance, isFaceUp, roomAt } from '../base/station.ts';
import type { RoomId, Task } from '../base/world.ts';
import type { RoomKind } from '../content/schema.ts';
import { best } from './best.ts';
import { dutiesOf, locate, ROOM_ACTION, specimensWanted, type Duties, type Errand } from './duties.ts';
import { CARD, survivorsNeeded, type Outlook } from './outlook.ts';
import { routesFrom, stayingCost, type Routes } from './routes.ts';
import { assignmentOf } from './tasks.ts';

/** What a seat means to do next. */
export interface Plan {
  readonly duties: Duties;
  /** What it is doing because it was asked to. */
  readonly task: Task | undefined;
  /** The errand that it is bound for. */
  readonly target: Errand | undefined;
  /** All that it would do if it were in the right room. */
  readonly errands: readonly Errand[];
  /** The next room on its way; its own, if it has nowhere to go. */
  readonly step: RoomId;
  /** What getting one room nearer is worth. */
  readonly haste: number;
  /** Whether it is making for the bell. */
  readonly leaving: boolean;
  /** Whether it is out to draw intruders from the brood deck. */
  readonly hunting: boolean;
  /** What it costs to be where it is when the tide comes. */
  readonly staying: number;
}

const ROOMS_IN_A_ROUND = 2.5;
/** A duty is worth this much less for each crew member who is nearer to it. */
const RIVALRY = 22;
const LEAVING = 400;
const LIFE_OR_DEATH = 250;

function useRoom(outlook: Outlook, kind: RoomKind, worth: number): Errand[] {
  const room = locate(outlook, kind);
  if (room === undefined || worth <= 0) return [];
  const { malfunction, used } = roomAt(outlook.game, room);
  return malfunction || used >= (outlook.game.content.rooms[kind].uses ?? Infinity)
    ? []
    : [{ room, worth, choice: ROOM_ACTION }];
}

/** Errands that no objective needs. */
function chores(outlook: Outlook, { errands, quarry }: Duties): Errand[] {
  const { game, me, hints, wound } = outlook;
  const hasWork = errands.length + quarry.size > 0;
  const list = [
    ...useRoom(outlook, 'surgery', me.larva > 0 ? LIFE_OR_DEATH : 0),
    ...useRoom(outlook, 'emergency-room', me.wounds >= 3 && hasWork ? 4 * wound : 0),
    ...useRoom(outlook, 'bunkroom', me.wounds >= 5 && hasWork ? 2 * wound : 0),
    ...useRoom(outlook, 'pump-room', game.world.gauge >= 2 && hasWork ? 16 * game.world.gauge : 0),
  ];
  for (const hint of hints) {
    if (hint.type === 'goal') list.push({ room: hint.room, worth: hint.worth, choice: hint.choice });
  }
  if (me.larva > 0 && locate(outlook, 'surgery') === undefined) {
    for (const room of ROOMS) if (!isFaceUp(roomAt(game, room))) list.push({ room, worth: 110, choice: undefined });
  }
  return list;
}

/** Whether it is time for the seat to make for the bell. */
function isLeaving(outlook: Outlook, { errands, quarry, lingers }: Duties, pool: RoomId): boolean {
  const { game, seat, me, goals, holder, roundsLeft } = outlook;
  if (!game.world.bell.winchFree || me.larva > 0) return false;
  const isStudying = specimensWanted(outlook).toStudy > 0;
  if (errands.length + quarry.size === 0 && !lingers) return true;
  const spare = roundsLeft - distance(game, me.room, pool) / ROOMS_IN_A_ROUND;
  const inside = seatsThatAre(game, 'inside');
  if (holder !== null || inside.length === 1) return spare < (isAnyoneSafe(outlook) ? -Infinity : 2);
  if (holds(game, seat, 'specimen')) return !isStudying && spare < 4;

  // Enough of the crew leave in good time to be the survivors, and the rest work on to the end.
  const wanted = survivorsNeeded(goals) - seatsThatAre(game, 'aboard').length - seatsThatAre(game, 'escaped').length;
  const rank = (each: number): number => distance(game, crewOf(game, each).room, pool) + 10 * crewOf(game, each).larva;
  const place = inside.sort((a, b) => rank(a) - rank(b)).indexOf(seat);
  const trips = Math.ceil(wanted / game.content.numbers.bell.seats);
  return place < wanted && (spare < 1 + 2 * trips || me.wounds >= game.content.numbers.fatalWound - 2);
}

/** Whether the seat's side has its survivor already, and needs no more. */
function isAnyoneSafe({ game, holder, goals, seat }: Outlook): boolean {
  if (holder !== null || holds(game, seat, 'specimen') || goals.some(({ kind }) => kind === 'survivors')) return false;
  return game.world.crew.some(({ state }) => state === 'aboard' || state === 'escaped');
}

function rivals({ game, seat, me }: Outlook, room: RoomId): number {
  const own = distance(game, me.room, room);
  let nearer = 0;
  game.world.crew.forEach((crew, other) => {
    const lead = own - distance(game, crew.room, room);
    if (other !== seat && crew.state === 'inside' && (lead > 0 || (lead === 0 && other < seat))) nearer++;
  });
  return nearer;
}

function destination(
  outlook: Outlook,
  routes: Routes,
  duties: readonly Errand[],
  optional: readonly Errand[],
  haste: number,
): Errand | undefined {
  const net = ({ room, worth }: Errand): number => worth - must(routes.cost[room]);
  const isShared = outlook.holder === null;
  const duty = best(duties, (errand) => net(errand) - (isShared ? RIVALRY * rivals(outlook, errand.room) : 0));
  return best(optional, net, duty ? haste + CARD : 0) ?? duty;
}

function partings({ game, seat, me, cards, hints }: Outlook, pool: RoomId): Errand[] {
  if (me.room !== pool || !canBoard(game) || cards <= roomActionCost(game, seat)) return [];
  return hints.flatMap((hint) =>
    hint.type === 'parting' ? [{ room: pool, worth: LEAVING + CARD, choice: hint.choice }] : [],
  );
}

export function planFor(outlook: Outlook): Plan {
  const { game, me, cards, roundsLeft } = outlook;
  const assignment = assignmentOf(outlook);
  const duties = assignment?.duties ?? dutiesOf(outlook);
  const pool = must(locate(outlook, 'moon-pool'));
  const leaving = assignment ? assignment.task.type === 'leave' : isLeaving(outlook, duties, pool);
  const isFit = me.wounds < game.content.numbers.fatalWound - 2;
  const prey = game.world.intruders.filter(({ kind }) => isFit && duties.quarry.has(kind));
  const needed: Errand[] = leaving
    ? [{ room: pool, worth: LEAVING, choice: ROOM_ACTION }, ...partings(outlook, pool)]
    : [...duties.errands, ...prey.map(({ room }) => ({ room, worth: cards >= 3 ? 150 : 60, choice: undefined }))];
  const optional = chores(outlook, duties);
  const haste = assignment || roundsLeft < 4 ? 40 : leaving ? 26 : 22;
  const routes = routesFrom(outlook);
  const detours = assignment ? optional.filter(({ worth }) => worth >= LIFE_OR_DEATH) : optional;
  const target = destination(outlook, routes, needed, detours, haste);
  return {
    duties,
    task: assignment?.task,
    target,
    errands: [...needed, ...optional],
    step: target ? must(routes.firstStep[target.room]) : me.room,
    haste,
    leaving,
    hunting: !leaving && isFit && [...duties.quarry].some((kind) => game.world.brood[kind] > 0),
    staying: stayingCost(outlook, me.room),
  };
}
