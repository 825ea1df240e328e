// Who is to be sent a push message, and when. That is stored with the room, so only the process whose change is
// accepted sends one.
import { deadlineOf, equal, msg, type Message, type Waiting } from '../../kernel/index.ts';
import { LIMITS, type Subscription } from '../../protocol/index.ts';
import type { Notice } from '../push/pusher.ts';
import type { Calls, Member } from '../store/records.ts';
import { isAwaited } from './lobby.ts';
import type { WorkingCopy } from './working-copy.ts';

/** A connected page may be hidden, or on a phone that has gone to sleep. It has this long to say that it is looked at. */
const GRACE_MS = 10_000;
/** A clock is about to run out in the last fifth of its time, or its last hour. A short one is not worth a message. */
const WARNING = { share: 0.2, mostSeconds: 3600, leastTimerSeconds: 120 };

export interface Push {
  readonly subscription: Subscription;
  readonly notice: Notice;
}

interface Reason {
  readonly about: Notice['about'];
  /** Tells it from another about the same thing. */
  readonly which?: number | string;
  /** When it will hold, if it does not yet. */
  readonly from?: number;
}

const TITLES: Readonly<Record<Notice['about'], Message>> = {
  turn: msg('Your turn'),
  undo: msg('A player asks to undo'),
  rematch: msg('There is a rematch.'),
  clock: msg('Your time is running out'),
  election: msg('A player asks to take over as host'),
};

export function subscribe(room: WorkingCopy, member: Member, subscription: Subscription): void {
  if (member.subscriptions?.some((each) => equal(each, subscription))) return;
  const others = member.subscriptions?.filter(({ endpoint }) => endpoint !== subscription.endpoint) ?? [];
  room.edit();
  member.subscriptions = [...others, subscription].slice(-LIMITS.subscriptions);
}

export function unsubscribe(room: WorkingCopy, endpoint: string, members = room.lobby.members): void {
  for (const member of members) {
    if (!member.subscriptions?.some((each) => each.endpoint === endpoint)) continue;
    room.edit();
    member.subscriptions = member.subscriptions.filter((each) => each.endpoint !== endpoint);
  }
}

export function markSeen(calls: Calls = {}): void {
  for (const key in calls) calls[key] = null;
}

/** Whoever offers a rematch goes straight to it, before their page could say that it has seen the offer. */
export function markRematchSeen(calls: Calls = {}): void {
  calls[keyOf({ about: 'rematch' })] = null;
}

const keyOf = ({ about, which }: Reason): string => (which === undefined ? about : `${about} ${which}`);

export const isCalled = (calls: Calls = {}): boolean => Object.values(calls).some((at) => at !== null);

/** The calls as they stand now, the messages that have fallen due and count as sent, and when to look again. */
export function reviewCalls(
  room: WorkingCopy,
  waiting: readonly Waiting[],
  now: number,
): { calls: Record<number, Calls> | undefined; pushes: Push[]; nextAt: number } {
  const review: ReturnType<typeof reviewCalls> = { calls: undefined, pushes: [], nextAt: Infinity };
  for (const member of room.lobby.members) {
    if (!member.subscriptions?.length) continue;
    const before = room.calls?.[member.id];
    const calls: Calls = ((review.calls ??= {})[member.id] = {});
    for (const reason of reasonsFor(room, member, waiting)) {
      const { about, from = now } = reason;
      const key = keyOf(reason);
      if (from > now) {
        review.nextAt = Math.min(review.nextAt, from);
        continue;
      }
      // What held before a member first subscribed, or when a rematch was made, is no news.
      const due = !before || before[key] === null ? null : member.connection ? (before[key] ?? now + GRACE_MS) : now;
      calls[key] = due !== null && due > now ? due : null;
      review.nextAt = Math.min(review.nextAt, calls[key] ?? Infinity);
      if (due === null || due > now) continue;
      const notice = noticeOf(room, about);
      review.pushes.push(...member.subscriptions.map((subscription) => ({ subscription, notice })));
    }
  }
  return review;
}

/** It names no player and nothing in the game, since it shows on a locked screen. */
function noticeOf({ code }: WorkingCopy, about: Notice['about']): Notice {
  return { code, about, title: TITLES[about], body: msg('Room {code} is waiting for you.', { code }) };
}

function* reasonsFor({ lobby, play }: WorkingCopy, member: Member, waiting: readonly Waiting[]): Generator<Reason> {
  const { seat } = member;
  if (seat === null) return;
  if (isAwaited(lobby, member, play && waiting.map((each) => each.seat))) yield { about: 'turn' };
  if (lobby.undo?.waiting.includes(seat)) yield { about: 'undo', which: lobby.undo.at };
  if (lobby.election?.waiting.includes(member.id)) yield { about: 'election' };
  if (lobby.rematch) yield { about: 'rematch' };
  const timed = waiting.find((each) => each.seat === seat && (each.timer?.seconds ?? 0) >= WARNING.leastTimerSeconds);
  const deadline = play && timed && deadlineOf(play.deadlines, timed);
  if (!timed?.timer || !deadline || lobby.seats[seat]?.player !== 'human') return;
  const warning = Math.min(timed.timer.seconds * WARNING.share, WARNING.mostSeconds) * 1000;
  yield { about: 'clock', which: timed.timer.key ?? timed.id, from: deadline - warning };
}
