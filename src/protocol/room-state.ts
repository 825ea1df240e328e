import { patched, type Deadlines, type HasMessages, type LogEntry, type Seat, type View } from '../kernel/index.ts';
import type { CommandMessage } from './client-messages.ts';
import { LIMITS } from './limits.ts';
import type { ChatLine, Farewell, MemberView, PlayUpdate, PublicSetup, RoomView, Update } from './server-messages.ts';

/** All that a client knows of its room. It is replaced, never changed. */
export interface RoomState {
  readonly link: 'connecting' | 'open' | 'closed';
  /** Why the server closed the link for good, if it did. */
  readonly farewell?: { readonly kind: Farewell; readonly reason: string } & HasMessages;
  /** Why the server cannot serve the room just now, if it has said. It is fixed English, and so its own message. */
  readonly outage?: string;
  readonly token?: string;
  /** Commands that the server has not yet answered, oldest first. */
  readonly unsent: readonly CommandMessage[];
  readonly room?: RoomView;
  /** A visitor, who has not joined, is nobody. */
  readonly me?: MemberView;
  readonly chat: readonly ChatLine[];
  readonly setup?: PublicSetup;
  readonly view?: View;
  readonly log: readonly LogEntry[];
  /** On this device's clock. */
  readonly deadlines: Deadlines;
  readonly reserves?: PlayUpdate['reserves'];
  readonly undo: PlayUpdate['undo'];
  /** What to add to a time on the server's clock to have it on this device's. */
  readonly skew?: number;
  /** Whether a push message is about to be sent, which the command `seen` prevents. */
  readonly called?: boolean;
}

export const UNKNOWN_ROOM: RoomState = { link: 'connecting', unsent: [], chat: [], log: [], deadlines: {}, undo: null };

/** `now` is this device's clock, which need not agree with the server's. */
export function applyUpdate(state: RoomState, update: Update, now: number): RoomState {
  const { token = state.token, setup = state.setup, called = state.called, room, you, chat, play, ack } = update;
  const lastLine = state.chat.at(-1)?.id ?? -1;
  return {
    ...state,
    link: 'open',
    outage: undefined,
    token,
    setup,
    called,
    skew: now - update.now,
    ...(room && { room, me: room.members.find(({ id }) => id === you) }),
    ...(chat && { chat: [...state.chat, ...chat.filter(({ id }) => id > lastLine)].slice(-LIMITS.chatLines) }),
    ...(ack && { unsent: state.unsent.filter(({ id }) => id !== ack.id) }),
    ...(play && {
      view: play.patch ? patched(state.view, play.patch) : play.view,
      log: [...state.log.filter(({ id }) => id <= play.keep), ...play.entries],
      deadlines: Object.fromEntries(Object.entries(play.deadlines).map(([key, at]) => [key, at + now - update.now])),
      reserves: play.reserves,
      undo: play.undo,
    }),
  };
}

export function memberIn({ members }: RoomView, seat: Seat): MemberView | undefined {
  return members.find((member) => member.seat === seat);
}

/** The seats that are waiting for a person to take them. */
export function freeSeats(room: RoomView): Seat[] {
  return room.seats.flatMap(({ player }, seat) => (player === 'human' && !memberIn(room, seat) ? [seat] : []));
}
