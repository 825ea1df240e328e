import {
  borrowView,
  InputError,
  Runaway,
  type Edition,
  type View,
  type Viewer,
  type Waiting,
} from '../../kernel/index.ts';
import type { Ack, CommandMessage, Refused } from '../../protocol/index.ts';
import { isDiskFull } from '../store/faults.ts';
import type { Lobby } from '../store/records.ts';
import { moveBot } from './bot-moves.ts';
import { applyCommand } from './commands.ts';
import { Declined, DISK_FULL, TurnedAway } from './errors.ts';
import type { Bulletin, Feed } from './feed.ts';
import { loadRoom } from './load.ts';
import { RECENT_ENTRIES } from './play.ts';
import type { Services } from './services.ts';
import { reviewUndo } from './undo.ts';
import type { Uptime } from './uptime.ts';
import { HALTED, type WorkingCopy } from './working-copy.ts';

type Edit<V> = (room: WorkingCopy) => V | Promise<V>;
type Outcome<V> = { readonly value: V } | { readonly refused: Refused };

/** What a room needs of the process that holds it. */
export interface House {
  readonly uptime: Uptime;
  /** Stores a new room for a client, and returns its code. */
  readonly found: (lobby: Lobby, client: string) => Promise<string>;
  /** Says that another room has been changed in the database. */
  readonly changed: (code: string) => void;
}

/**
 * A room on this process. Its tasks run one at a time, and nothing is sent until the database has it. Other processes
 * may hold the same room: whichever commits a version first wins, and the others read it and try again.
 */
export class Room {
  readonly #feeds = new Set<Feed>();
  /** The room as it is stored, or nothing if that is in doubt. */
  #copy: WorkingCopy | undefined;
  #edition: Edition | undefined;
  #queue: Promise<void> = Promise.resolve();
  #tasks = 0;
  #botMove: Promise<void> | undefined;
  #usedAt = Date.now();
  #closed = false;

  constructor(
    readonly code: string,
    private readonly services: Services,
    private readonly house: House,
  ) {}

  isIdle(since: number): boolean {
    return this.#feeds.size === 0 && this.#tasks === 0 && !this.#botMove && (!this.#copy || this.#usedAt <= since);
  }

  attach(feed: Feed): Promise<void> {
    return this.#run(async () => {
      this.#feeds.add(feed);
      // The member may have been added by another process a moment ago.
      if (!(await this.#load()).member(feed.tokenHash)) feed.issueToken();
      else await this.#commit((room) => setConnection(room, feed, feed.id));
      await this.#publish();
    });
  }

  detach(feed: Feed): Promise<void> {
    return this.#run(async () => {
      if (!this.#feeds.delete(feed)) return;
      if (this.#copy && !this.#copy.member(feed.tokenHash)) return;
      await this.#commit((room) => {
        if (room.member(feed.tokenHash)?.connection === feed.id) setConnection(room, feed, null);
      });
      await this.#publish();
    });
  }

  command(feed: Feed, message: CommandMessage): Promise<void> {
    const { services, house } = this;
    const { metrics } = services;
    const found = (lobby: Lobby): Promise<string> => house.found(lobby, feed.peer.client);
    const context = { sender: feed, services, found, changed: house.changed };
    const answered = metrics.commandSeconds.startTimer();
    return this.#run(async () => {
      if (!this.#feeds.has(feed)) return;
      const outcome = await this.#commit((room) => applyCommand({ ...context, room }, message));
      const ack = 'refused' in outcome ? outcome : { token: outcome.value ?? undefined };
      await this.#publish(feed, { id: message.id, ...ack });
      metrics.commands.inc({ type: message.command.type, result: 'refused' in outcome ? 'refused' : 'applied' });
      answered();
    });
  }

  /** Plays the timeouts that have fallen due, and sets a waiting bot going. */
  wake(): Promise<void> {
    return this.#run(async () => {
      await this.#commit(({ play, waiting }) => play?.timeOut(waiting, Date.now()));
      await this.#publish();
    });
  }

  /** Halts the room for a rule that ran away outside its own tasks. */
  halt(cause: Runaway): Promise<void> {
    return this.#run(async () => {
      await this.#halt(cause);
      await this.#publish();
    });
  }

  /** Catches up with a version that another process has stored, or without one, with whatever is stored. */
  refresh(version = Infinity): Promise<void> {
    return this.#run(async () => {
      if (this.#copy && this.#copy.version >= version) return;
      this.#copy = undefined;
      if (this.#feeds.size > 0) await this.#publish();
    });
  }

  /** Resolves when the tasks in hand are done. A bot's move is left for the next process. */
  async close(): Promise<void> {
    this.#closed = true;
    while (this.#tasks > 0) await this.#queue;
  }

  /** It never rejects: when a task fails, every client reconnects, and sends again what was not answered. */
  #run(task: () => Promise<void>): Promise<void> {
    this.#tasks++;
    const done = this.#queue.then(task).catch((error: unknown) => this.#fail(error));
    return (this.#queue = done.then(() => {
      this.#tasks--;
      this.#usedAt = Date.now();
    }));
  }

  #fail(error: unknown): void {
    const turnedAway = error instanceof TurnedAway ? error : undefined;
    if (!turnedAway) this.#report(error, 'a room could not be read or stored');
    const reason = isDiskFull(error) ? DISK_FULL : turnedAway?.message;
    for (const { peer } of this.#feeds) peer.close(turnedAway?.farewell, reason);
    this.#feeds.clear();
    this.#copy = undefined;
  }

  #report(error: unknown, message: string): void {
    this.services.metrics.faults.inc();
    this.services.log.error({ err: error, room: this.code }, message);
  }

  async #load(): Promise<WorkingCopy> {
    this.#copy = await loadRoom(this.services, this.code, RECENT_ENTRIES, this.#edition);
    this.#edition = this.#copy.play?.match.game.edition;
    return this.#copy;
  }

  async #commit<V>(edit: Edit<V>): Promise<Outcome<V>> {
    const { store, metrics } = this.services;
    for (;;) {
      const room = this.#copy ?? (await this.#load());
      const { version } = room;
      this.#copy = undefined;
      let value, change;
      try {
        value = await room.guard(() => {
          room.running?.allowForOutage(room.waiting, this.house.uptime);
          return edit(room);
        });
        if (room.running && room.lobby.undo) await reviewUndo(room, room.running, () => store.history(this.code));
        change = room.guard(() => room.advance(Date.now()));
      } catch (error) {
        if (error instanceof Runaway && !room.halted) return this.#halt(error);
        // A refusal stands only if it was made on the latest version.
        if ((await this.#load()).version === version) return { refused: this.#refusalFor(error) };
        continue;
      }
      if (await store.commit(change)) {
        this.#copy = room;
        this.#promptBot(room);
        return { value };
      }
      metrics.conflicts.inc();
    }
  }

  /** What the rule was stopped in the middle of is thrown away, so the room stays as it was last stored. */
  async #halt(cause: Runaway): Promise<Outcome<never>> {
    this.#report(cause, 'a rule ran away, and its room is halted');
    this.#copy = this.#edition = undefined;
    await this.#commit((room) => room.halt());
    return { refused: { code: 'invalid', reason: HALTED } };
  }

  #refusalFor(error: unknown): Refused {
    if (error instanceof InputError) {
      return { code: error instanceof Declined ? error.code : 'invalid', reason: error.message };
    }
    this.#report(error, 'a command failed');
    if (isDiskFull(error)) return { code: 'invalid', reason: DISK_FULL };
    return { code: 'invalid', reason: 'The server could not carry that out, and nothing has changed.' };
  }

  async #publish(sender?: Feed, ack?: Ack): Promise<void> {
    const room = this.#copy ?? (await this.#load());
    let history = room.play?.match.history ?? [];
    const [first] = history;
    if (first?.id && [...this.#feeds].some((feed) => feed.lastEntry(room) < first.id)) {
      const stored = await this.services.store.history(this.code);
      history = [...stored.filter(({ id }) => id < first.id), ...history];
    }
    const view = this.#views(room);
    try {
      for (const feed of this.#feeds) {
        if (!feed.update({ room, history, view }, feed === sender ? ack : undefined)) this.#feeds.delete(feed);
        if (feed === sender) ack = undefined;
      }
    } catch (error) {
      if (!(error instanceof Runaway)) throw error;
      await this.#halt(error);
      return this.#publish(sender, ack);
    }
    room.play?.forget();
  }

  /** Spectators share one view. A position that a rule fails to describe has none. */
  #views(room: WorkingCopy): Bulletin['view'] {
    const play = room.running;
    if (!play) return () => undefined;
    let waiting: readonly Waiting[] | undefined;
    let publicView: View | undefined;
    const describe = (viewer: Viewer): View | undefined => {
      try {
        return room.guard(() => ({
          ...borrowView(play.match.game, viewer),
          waiting: (waiting ??= room.waiting),
        }));
      } catch (error) {
        if (error instanceof Runaway) throw error;
        this.#report(error, 'a position could not be described');
        return undefined;
      }
    };
    return (viewer) => (viewer === 'public' ? (publicView ??= describe(viewer)) : describe(viewer));
  }

  #promptBot(room: WorkingCopy): void {
    if (this.#botMove || this.#closed || !room.botDecision) return;
    this.#botMove = moveBot(this.services, room).then((edits) => {
      this.#botMove = undefined;
      if (this.#closed) return;
      return this.#run(async () => {
        for (const edit of edits) if (!('refused' in (await this.#commit(edit)))) break;
        await this.#publish();
      });
    });
  }
}

function setConnection(room: WorkingCopy, { tokenHash }: Feed, connection: string | null): void {
  const member = room.edit().members.find((each) => each.tokenHash === tokenHash);
  if (member) member.connection = connection;
}
