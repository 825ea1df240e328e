import {
  borrowView,
  causeOf,
  InputError,
  msg,
  Runaway,
  worded,
  type Edition,
  type Text,
  type Waiting,
} from '../../kernel/index.ts';
import type { Ack, CommandMessage, Hello, Refused } from '../../protocol/index.ts';
import type { Pusher } from '../push/pusher.ts';
import { isDiskFull } from '../store/faults.ts';
import type { Lobby } from '../store/records.ts';
import { moveBot } from './bot-moves.ts';
import type { Push } from './calls.ts';
import { applyCommand, type Sender } from './commands.ts';
import { Deltas } from './deltas.ts';
import { Declined, DISK_FULL, HALTED, TurnedAway } from './errors.ts';
import { Feed, type Peer } from './feed.ts';
import { reviewElection } from './hosting.ts';
import { loadRoom } from './load.ts';
import { RECENT_ENTRIES } from './play.ts';
import { connectionsOf, disconnect, setConnection } from './presence.ts';
import type { RollCall } from './roll-call.ts';
import type { Services } from './services.ts';
import { reviewUndo } from './undo.ts';
import type { Uptime } from './uptime.ts';
import { Views } from './views.ts';
import type { WorkingCopy } from './working-copy.ts';

type Edit<V> = (room: WorkingCopy) => V | Promise<V>;
type Outcome<V> = { readonly value: V } | { readonly refused: Refused };

type Step = ReturnType<WorkingCopy['advance']>;

/** What a room needs of the process that holds it. */
export interface House {
  readonly uptime: Uptime;
  readonly roll: RollCall;
  readonly pusher: Pusher;
  /** Stores a new room for a client, and returns its code. */
  readonly found: (lobby: Lobby, client: string) => Promise<string>;
  /** Says that another room has been changed in the database, and what that change is to send. */
  readonly changed: (code: string, pushes: readonly Push[]) => void;
  readonly send: (pushes: readonly Push[]) => void;
}

/**
 * A room on this process. Its tasks run one at a time, and nothing is sent until the database has it. Other processes
 * may hold the same room: whichever commits a version first wins, and the others read it and try again.
 */
export class Room {
  readonly #feeds = new Set<Feed>();
  readonly #deltas = new Deltas();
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

  /** The members' connections that are not to this room, and so are another process's or have ended unnoticed. */
  get elsewhere(): string[] {
    const here = [...this.#feeds].map(({ id }) => id);
    return this.#copy ? connectionsOf(this.#copy).filter((id) => !here.includes(id)) : [];
  }

  attach(peer: Peer, hello: Hello): Feed {
    const { roll } = this.house;
    const feed = new Feed(roll.newConnection(), peer, hello);
    void this.#run(async () => {
      this.#feeds.add(feed);
      // The member may have been added by another process a moment ago.
      const loaded = await this.#load();
      const isMember = loaded.member(feed.tokenHash) !== undefined;
      const ended = await roll.endedAmong(this.elsewhere);
      if (!isMember && !loaded.lobby.removed?.includes(feed.tokenHash)) feed.issueToken();
      if (isMember || ended.length > 0) {
        await this.#commit((room) => {
          disconnect(room, ended);
          setConnection(room, room.member(feed.tokenHash), feed.id);
        });
      }
      await this.#publish();
    });
    return feed;
  }

  detach(feed: Feed): Promise<void> {
    return this.#run(async () => {
      if (!this.#feeds.delete(feed)) return;
      if (this.#copy && !this.#copy.member(feed.tokenHash)) return;
      await this.#commit((room) => disconnect(room, [feed.id]));
      await this.#publish();
    });
  }

  command(feed: Feed, message: CommandMessage): Promise<void> {
    const answered = this.services.metrics.commandSeconds.startTimer();
    return this.#run(async () => {
      if (!this.#feeds.has(feed)) return;
      await this.#publish(feed, await this.#apply(feed, feed.peer.client, message));
      answered();
    });
  }

  /** Carries out a command that came with no connection. */
  post(tokenHash: string, client: string, message: Omit<CommandMessage, 'type'>): Promise<Ack> {
    return new Promise((resolve, reject) => {
      void this.#run(async () => {
        const applying = this.#apply({ id: null, tokenHash }, client, message);
        applying.then(resolve, reject);
        await applying;
        await this.#publish();
      });
    });
  }

  /** Plays the timeouts that have fallen due, and sets a waiting bot going. */
  wake(): Promise<void> {
    return this.change(({ play, waiting }) => play?.timeOut(waiting, Date.now()));
  }

  /** Makes a change that nobody asked for. */
  change(edit: Edit<void>): Promise<void> {
    return this.#run(async () => {
      await this.#commit(edit);
      await this.#publish();
    });
  }

  /** Brings up to date any connection that was behind. */
  catchUp(): Promise<void> {
    return this.#run(() => this.#publish());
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
    const reason = isDiskFull(error) ? DISK_FULL : turnedAway?.text;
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

  async #apply(sender: Sender, client: string, message: Omit<CommandMessage, 'type'>): Promise<Ack> {
    const { services, house } = this;
    const { changed, pusher } = house;
    const found = (lobby: Lobby): Promise<string> => house.found(lobby, client);
    const outcome = await this.#commit((room) =>
      applyCommand({ room, sender, services, found, changed, pusher }, message),
    );
    services.metrics.commands.inc({ type: message.command.type, result: 'refused' in outcome ? 'refused' : 'applied' });
    return { id: message.id, ...('refused' in outcome ? outcome : { token: outcome.value ?? undefined }) };
  }

  async #commit<V>(edit: Edit<V>): Promise<Outcome<V>> {
    const { store, metrics } = this.services;
    for (;;) {
      const room = this.#copy ?? (await this.#load());
      const { version } = room;
      this.#copy = undefined;
      let value, step;
      try {
        [value, step] = await this.#attempt(room, edit);
      } catch (error) {
        if (error instanceof Runaway && !room.halted) return this.#halt(error);
        // A refusal stands only if it was made on the latest version.
        if ((await this.#load()).version === version) return { refused: this.#refusalFor(error) };
        continue;
      }
      if (await store.commit(step)) {
        this.#copy = room;
        this.house.send(step.pushes);
        this.#promptBot(room);
        return { value };
      }
      metrics.conflicts.inc();
    }
  }

  /** Edits the copy and advances it. Most edits wait for nothing, and then all their rules run in one guarded stretch. */
  async #attempt<V>(room: WorkingCopy, edit: Edit<V>): Promise<[V, Step]> {
    const { editing, step } = await room.guardSoon(() => {
      room.running?.allowForOutage(room.waiting, this.house.uptime);
      const result = edit(room);
      return { editing: result, step: result instanceof Promise || room.lobby.undo ? undefined : this.#advance(room) };
    });
    const value = await editing;
    if (step) return [value, step];
    if (room.running) await reviewUndo(room, room.running, () => this.services.store.history(this.code));
    return [value, room.guard(() => this.#advance(room))];
  }

  #advance(room: WorkingCopy): Step {
    reviewElection(room, Date.now());
    return room.advance(Date.now());
  }

  /** What the rule was stopped in the middle of is thrown away, so the room stays as it was last stored. */
  async #halt(cause: Runaway): Promise<Outcome<never>> {
    this.#report(cause, 'a rule ran away, and its room is halted');
    this.#copy = this.#edition = undefined;
    await this.#commit((room) => room.halt());
    return { refused: refusal(HALTED) };
  }

  #refusalFor(error: unknown): Refused {
    if (error instanceof InputError) {
      return refusal(causeOf(error), error instanceof Declined ? error.code : undefined);
    }
    this.#report(error, 'a command failed');
    if (isDiskFull(error)) return refusal(DISK_FULL);
    return refusal(msg('The server could not carry that out, and nothing has changed.'));
  }

  async #publish(sender?: Feed, ack?: Ack): Promise<void> {
    const room = this.#copy ?? (await this.#load());
    const ready = [...this.#feeds].filter((feed) => feed === sender || !feed.peer.isBehind);
    let history = room.play?.match.history ?? [];
    const [first] = history;
    if (first?.id && ready.some((feed) => feed.lastEntry(room) < first.id)) {
      const stored = await this.services.store.history(this.code);
      history = [...stored.filter(({ id }) => id < first.id), ...history];
    }
    const views = this.#views(room);
    const bulletin = {
      room,
      ready: new Set(ready),
      history,
      views,
      position: `${room.play?.positionKey} ${room.halted}`,
    };
    try {
      const lacking = ready.filter((feed) => feed.lacks(bulletin));
      if (lacking.length > 0) await room.guardSoon(() => lacking.forEach((feed) => views.lend(feed.viewerIn(room))));
      for (const feed of this.#feeds) {
        if (!feed.update(bulletin, feed === sender ? ack : undefined)) this.#feeds.delete(feed);
        if (feed === sender) ack = undefined;
      }
    } catch (error) {
      if (!(error instanceof Runaway)) throw error;
      await this.#halt(error);
      return this.#publish(sender, ack);
    }
    room.play?.forget();
  }

  #views(room: WorkingCopy): Views {
    const play = room.running;
    let waiting: readonly Waiting[] | undefined;
    return new Views((viewer) => {
      if (!play) return undefined;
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
    }, this.#deltas);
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

function refusal(reason: Text, code: Refused['code'] = 'invalid'): Refused {
  return worded({ code, reason });
}
