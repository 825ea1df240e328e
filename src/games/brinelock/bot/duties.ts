import { sum } from '../../../kernel/index.ts';
import type { Pattern } from '../base/hint.ts';
import { countHeld, holds } from '../base/items.ts';
import { levelOf, ROOMS } from '../base/layout.ts';
import { isUnseen } from '../base/scouting.ts';
import { crewOf, isFaceUp, roomAt } from '../base/station.ts';
import { cardOf, itemOf } from '../base/words.ts';
import type { RoomId } from '../base/world.ts';
import { INTRUDER_KINDS, type Deed, type Goal, type IntruderKind, type RoomKind } from '../content/schema.ts';
import { shortfall, type Outlook } from './outlook.ts';

/** A room that is worth going to, and the fields of the choice to make there, if any. */
export interface Errand {
  readonly room: RoomId;
  readonly worth: number;
  readonly choice: Pattern | undefined;
}

/** All that stands between a seat and its objectives. */
export interface Duties {
  readonly errands: Errand[];
  /** The intruders that it needs to kill. */
  readonly quarry: Set<IntruderKind>;
  /** Whether a malfunction is in its way. */
  needsRepair: boolean;
  /** Whether there is more to do that has no room of its own, such as waiting for water to pump. */
  lingers: boolean;
}

const DUTY = 100;
/** The deepest rooms flood first, so they are seen to first. */
const PER_LEVEL = 12;
export const ROOM_ACTION = { type: 'room-action' } as const;

/** Where the seat knows a kind of room to be. */
export function locate({ game, seat }: Outlook, kind: RoomKind): RoomId | undefined {
  const room = game.world.rooms.findIndex((each) => each.kind === kind);
  return isUnseen(game, seat, room) ? undefined : room;
}

export function canRepair({ game, me }: Outlook): boolean {
  return (
    me.hand.some((card) => cardOf(game, card).effect?.kind === 'repair') ||
    me.items.some(({ id }) => itemOf(game, id).effect?.kind === 'repair')
  );
}

function add({ errands }: Duties, room: RoomId, choice?: Errand['choice'], share = 1): void {
  errands.push({ room, worth: DUTY * share + PER_LEVEL * levelOf(room), choice });
}

function mend(outlook: Outlook, duties: Duties, room: RoomId): void {
  duties.needsRepair = true;
  add(duties, room, { job: 'malfunction', room }, canRepair(outlook) ? 1.2 : 0.5);
}

function attend(outlook: Outlook, duties: Duties, room: RoomId, choice: Errand['choice']): void {
  if (roomAt(outlook.game, room).malfunction) mend(outlook, duties, room);
  else add(duties, room, choice, 1.2);
}

function explore({ game }: Outlook, duties: Duties, fits: (room: RoomId) => boolean): void {
  for (const room of ROOMS) if (!isFaceUp(roomAt(game, room)) && fits(room)) add(duties, room);
}

/** Looks for a room and, if it is `ready` to, takes its action. */
function visit(outlook: Outlook, duties: Duties, kind: RoomKind, ready = true): void {
  const { game, seat } = outlook;
  const room = locate(outlook, kind);
  const { level } = game.content.rooms[kind];
  if (room === undefined) {
    explore(outlook, duties, (each) => isUnseen(game, seat, each) && (level ?? levelOf(each)) === levelOf(each));
  } else if (ready) attend(outlook, duties, room, ROOM_ACTION);
  else duties.lingers = true;
}

/** How many specimens the seat's goals still need to be held: to study, and to carry out. */
export function specimensWanted(outlook: Outlook): { toStudy: number; toCarry: number } {
  const wanted = { toStudy: 0, toCarry: 0 };
  for (const goal of outlook.goals) {
    if (goal.kind === 'carry' && goal.item === 'specimen') wanted.toCarry += goal.count;
    if (goal.kind === 'deeds' && goal.deeds.includes('study')) wanted.toStudy += shortfall(outlook, goal);
  }
  return wanted;
}

function fetchSpecimens(outlook: Outlook, duties: Duties): void {
  const { game, seat, holder } = outlook;
  const { toStudy, toCarry } = specimensWanted(outlook);
  if (toStudy + toCarry === 0) return;
  const carriers = holder === null ? game.seats.filter((each) => crewOf(game, each).state !== 'dead') : [seat];
  if (sum(carriers.map((each) => countHeld(game, each, 'specimen'))) >= toStudy + toCarry) return;
  if (countHeld(game, seat, 'specimen') >= game.content.numbers.heavyItems) return;
  visit(outlook, duties, 'spawning-ground');
  game.world.rooms.forEach(({ floor }, room) => {
    if (floor.some(({ item }) => item.id === 'specimen')) add(duties, room, { type: 'pick-up', item: 'specimen' }, 1.4);
  });
}

function pursueDeed(outlook: Outlook, duties: Duties, deed: Deed): void {
  const { game, seat } = outlook;
  switch (deed) {
    case 'call':
      return visit(outlook, duties, 'radio-room');
    case 'study':
      return visit(outlook, duties, 'laboratory', holds(game, seat, 'specimen'));
    case 'pump':
      return visit(outlook, duties, 'pump-room');
    case 'explore':
      return explore(outlook, duties, () => true);
    case 'repair': {
      const broken = ROOMS.filter((room) => roomAt(game, room).malfunction);
      for (const room of broken) mend(outlook, duties, room);
      return explore(outlook, duties, () => broken.length === 0);
    }
    default:
      for (const kind of INTRUDER_KINDS) if (kind === deed) duties.quarry.add(kind);
  }
}

function pursue(outlook: Outlook, duties: Duties, goal: Goal): void {
  if (goal.kind === 'deeds') for (const deed of goal.deeds) pursueDeed(outlook, duties, deed);
  if (goal.kind === 'chart') explore(outlook, duties, (room) => goal.levels.includes(levelOf(room)));
  if (goal.kind === 'carry' && !goal.item) {
    for (const room of ROOMS) if (roomAt(outlook.game, room).searches > 0) add(duties, room, { type: 'search' });
    explore(outlook, duties, () => true);
  }
}

export function dutiesOf(outlook: Outlook, { winch = true } = {}): Duties {
  const { game, goals, hints } = outlook;
  const duties: Duties = { errands: [], quarry: new Set(), needsRepair: false, lingers: false };
  if (winch && !game.world.bell.winchFree) visit(outlook, duties, 'winch-house');
  for (const goal of goals) if (shortfall(outlook, goal) > 0) pursue(outlook, duties, goal);
  fetchSpecimens(outlook, duties);
  for (const hint of hints) {
    if (hint.type === 'explore') explore(outlook, duties, () => true);
    if (hint.type === 'hunt') for (const kind of INTRUDER_KINDS) if (kind !== 'larva') duties.quarry.add(kind);
    if (hint.type === 'goal' && hint.vital) attend(outlook, duties, hint.room, hint.choice);
  }
  return duties;
}
