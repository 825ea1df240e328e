import { logEntryOf, msg, must, type Entry, type Setup, type Text, type Viewer } from '../../kernel/index.ts';
import type { Ack, Farewell, Hello, PlayUpdate, PublicSetup, Update } from '../../protocol/index.ts';
import type { Member } from '../store/records.ts';
import { isCalled } from './calls.ts';
import type { Sender } from './commands.ts';
import { roomViewOf } from './lobby.ts';
import type { Play } from './play.ts';
import { hashOf, newSecret } from './secrets.ts';
import type { Views } from './views.ts';
import type { WorkingCopy } from './working-copy.ts';

/** The far end of a connection, whatever carries it. */
export interface Peer {
  /** Stands for the client's address in the limit on rooms. */
  readonly client: string;
  /** Whether it has yet to take what it was last sent. It asks for an update when it has. */
  readonly isBehind: boolean;
  /** It must write the update out at once, since that shares objects with the game. */
  send(update: Update): void;
  /** Without a farewell, the client comes back and is sent everything afresh. */
  close(farewell?: Farewell, reason?: Text): void;
}

/** What the feeds of one room share while they are brought up to date. */
export interface Bulletin {
  readonly room: WorkingCopy;
  /** Those that have taken what they were last sent, or are owed an answer. */
  readonly ready: ReadonlySet<Feed>;
  /** At least as much of the end of the history as any of those lacks. */
  readonly history: readonly Entry[];
  readonly views: Views;
  /** It changes whenever the views may have. */
  readonly position: string;
}

export function publicSetupOf({ game, mode, seats, rules, base, numbers, own, content }: Setup): PublicSetup {
  return { game, mode, seats, rules, base, numbers, own, content };
}

/** One connection's place in a room: who it is, and what it has been sent. All that leaves a room passes here. */
export class Feed implements Sender {
  tokenHash: string;
  readonly #knowsWorkshop: boolean;
  readonly #takesDeltas: boolean;
  #newToken: string | undefined;
  #wasMember = false;
  #viewer: Viewer | undefined;
  /** The number of the view that it has, if it takes patches. */
  #view: number | undefined;
  #sent = { revision: -1, line: -1, entry: -1, position: '', called: undefined as boolean | undefined };

  constructor(
    readonly id: string,
    readonly peer: Peer,
    { token = '', log, workshop = false, deltas = false }: Hello,
  ) {
    this.#knowsWorkshop = workshop;
    this.#takesDeltas = deltas;
    this.tokenHash = hashOf(token);
    this.#viewer = log?.viewer;
    this.#sent.entry = log?.last ?? -1;
  }

  /** Replaces a token that the room does not know, so that every member's token is one that the server drew. */
  issueToken(): void {
    this.#newToken = newSecret();
    this.tokenHash = hashOf(this.#newToken);
  }

  viewerIn(room: WorkingCopy): Viewer {
    return room.member(this.tokenHash)?.seat ?? 'public';
  }

  /** The id of the last entry that this connection has, as its present seat sees them. */
  lastEntry(room: WorkingCopy): number {
    return this.viewerIn(room) === this.#viewer ? this.#sent.entry : -1;
  }

  /** Whether it is owed a view. */
  lacks({ room, position }: Bulletin): boolean {
    return room.play !== undefined && (position !== this.#sent.position || this.viewerIn(room) !== this.#viewer);
  }

  /** Sends whatever has changed, and says whether the connection is still wanted. */
  update(bulletin: Bulletin, ack?: Ack): boolean {
    const { room } = bulletin;
    const member = room.member(this.tokenHash);
    const dismissal = this.#dismissal(room, member);
    if (dismissal) {
      this.peer.close(...dismissal);
      return false;
    }
    this.#wasMember = member !== undefined;
    // What it misses meanwhile is not queued: its next update is from what it has to what there is then.
    if (!bulletin.ready.has(this)) return true;

    const { revision, chat } = room.lobby;
    const sent = this.#sent;
    const lobby = revision !== sent.revision && {
      you: member?.id ?? null,
      room: roomViewOf(room),
      chat: chat.filter(({ id }) => id > sent.line),
    };
    const setup = room.play && sent.position === '' ? publicSetupOf(room.play.match.setup) : undefined;
    const play = room.play && this.#playUpdate(bulletin, room.play);
    const isCalledNow = member?.subscriptions && isCalled(room.calls?.[member.id]);
    const called = isCalledNow === sent.called ? undefined : isCalledNow;
    if (lobby || play || ack || called !== undefined) {
      this.peer.send({ type: 'update', now: Date.now(), token: this.#newToken, setup, play, ack, called, ...lobby });
    }
    this.#newToken = undefined;
    sent.called = isCalledNow;
    sent.revision = revision;
    sent.line = chat.at(-1)?.id ?? -1;
    return true;
  }

  /** Why the connection is no longer wanted, if it is not. */
  #dismissal({ lobby }: WorkingCopy, member: Member | undefined): Parameters<Peer['close']> | undefined {
    if (lobby.removed?.includes(this.tokenHash)) return ['removed', msg('The host has removed you from this room.')];
    if (!member && this.#wasMember) return ['revoked', msg('The host has issued a new link for this seat.')];
    // Another process took this one for dead.
    if (member?.connection === null) return [];
    if (member && member.connection !== this.id) {
      return ['replaced', msg('This room is now open on another device, or in another tab.')];
    }
    // Its player would agree to rules that they had not been shown.
    if ((lobby.own ?? lobby.base) && !this.#knowsWorkshop) {
      return ['outdated', 'This room uses the workshop, which this release of the app does not have.'];
    }
    return undefined;
  }

  #playUpdate(bulletin: Bulletin, play: Play): PlayUpdate | undefined {
    const { room, history, position } = bulletin;
    const viewer = this.viewerIn(room);
    if (!this.lacks(bulletin)) return undefined;

    const known = this.lastEntry(room);
    const kept = history.findLastIndex(({ id }) => id <= known);
    // This throws if a rule runs away, and nothing may count as sent by then.
    const whole = bulletin.views.lend(viewer);
    const delta = whole && this.#takesDeltas ? bulletin.views.deltaTo(whole) : undefined;
    const patch = this.#view !== undefined && this.#view === delta?.from ? delta.patch : undefined;
    this.#view = delta?.to;
    this.#viewer = viewer;
    this.#sent.position = position;
    this.#sent.entry = must(history.at(-1)).id;
    return {
      view: patch ? undefined : whole,
      patch,
      keep: history[kept]?.id ?? -1,
      entries: history.slice(kept + 1).map((entry) => logEntryOf(entry, viewer)),
      deadlines: play.deadlines,
      reserves: play.reserves,
      undo: typeof viewer === 'number' && !room.halted ? play.undoOffer(viewer) : null,
    };
  }
}
