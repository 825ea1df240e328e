import { worded, type Decision, type GameDefinition, type Text, type Waiting } from '../../kernel/index.ts';
import { LIMITS, type ChatLine } from '../../protocol/index.ts';
import type { Change, Live, Lobby, Member } from '../store/records.ts';
import { runSoonWithin, runWithin, type Watchdog } from '../watchdog.ts';
import { reviewCalls, type Push } from './calls.ts';
import { HALTED } from './errors.ts';
import type { Play, Timing } from './play.ts';
import { seriesAfter } from './series.ts';

/** A client sends one command at a time, so only its last can come again. The rest allow for a second device. */
const RECEIPTS_PER_MEMBER = 4;

/** How long the process that left a bot to move has, before any other takes that on. */
const BOT_HEAD_START_MS = 5000;

/**
 * A room in memory. Commands change it in place; if one fails part way, or its change is not accepted, the copy is
 * thrown away and read again.
 */
export class WorkingCopy {
  play: Play | undefined;
  calls: Live['calls'];
  #version: number;
  #usedAt: number;
  readonly #lobby: Lobby;
  readonly #receipts: Live['receipts'];
  #lobbyEdited = false;
  #halted: boolean;

  constructor(
    readonly code: string,
    readonly definition: GameDefinition,
    private readonly watchdog: Watchdog,
    stored: { version: number; usedAt: number; lobby: Lobby } & Omit<Live, 'position'>,
  ) {
    this.#version = stored.version;
    this.#usedAt = stored.usedAt;
    this.#lobby = stored.lobby;
    this.#receipts = stored.receipts;
    this.calls = stored.calls;
    for (const member of this.#lobby.members) member.awaySince ??= stored.usedAt;
    this.#halted = stored.haltedBy === watchdog.fingerprint;
  }

  get halted(): boolean {
    return this.#halted;
  }

  /** The game, if its rules may be run. Even listing its decisions runs them. */
  get running(): Play | undefined {
    return this.#halted ? undefined : this.play;
  }

  /** Runs code that calls this room's rules, and throws `Runaway` if one had to be stopped. */
  guard<V>(run: () => V): V {
    return runWithin(this.watchdog.limitFor(this.#lobby), run);
  }

  /** The same, and cheaper where it can wait. */
  guardSoon<V>(run: () => V): V | Promise<V> {
    return runSoonWithin(this.watchdog.limitFor(this.#lobby), run);
  }

  halt(): void {
    if (!this.#halted) this.say(HALTED);
    this.#halted = true;
    this.edit().undo = null;
  }

  get version(): number {
    return this.#version;
  }

  get lobby(): Readonly<Lobby> {
    return this.#lobby;
  }

  /** The open decisions. */
  get waiting(): Waiting[] {
    return this.running?.waiting(this.#timing) ?? [];
  }

  /** While a seat asks to undo, the turn timer runs for that seat alone. */
  get #timing(): Timing {
    const { pace, undo } = this.#lobby;
    return { pace, runsFor: (seat) => !undo || seat === undo.seat };
  }

  /** Bots wait while there is a request to undo, since any choice would end it. */
  get botDecision(): Decision | undefined {
    return this.#lobby.undo ? undefined : this.running?.botDecision;
  }

  /** A request to undo has as long as a decision has, so that it cannot hold up a timed game. */
  get undoLapsesAt(): number {
    const { pace, undo } = this.#lobby;
    return (undo?.at ?? Infinity) + (pace.turnSeconds ?? Infinity) * 1000;
  }

  /** The lobby, marked to be stored and sent again. Call it before changing a member, too. */
  edit(): Lobby {
    this.#lobbyEdited = true;
    return this.#lobby;
  }

  member(tokenHash: string): Member | undefined {
    return this.#lobby.members.find((member) => member.tokenHash === tokenHash);
  }

  /** Adds a line to the chat. Without an author it is a notice from the room. */
  say(text: Text, author: ChatLine['author'] = null): void {
    const lobby = this.edit();
    const line = worded({ id: (lobby.chat.at(-1)?.id ?? 0) + 1, at: Date.now(), author, text });
    lobby.chat = [...lobby.chat, line].slice(-LIMITS.chatLines);
  }

  hasReceipt(member: Member, id: string): boolean {
    return this.#receipts[member.id]?.includes(id) ?? false;
  }

  addReceipt(member: Member, id: string): void {
    this.#receipts[member.id] = [...(this.#receipts[member.id] ?? []), id].slice(-RECEIPTS_PER_MEMBER);
  }

  /** Moves on to the next version, and returns the change that takes the database there, with what to send if it does. */
  advance(now: number): Change & { readonly pushes: readonly Push[] } {
    this.running?.switchClocks(this.#timing, now);
    const { code, play, waiting } = this;
    const outcome = play?.match.game.outcome;
    if (outcome && this.#lobby.series?.last !== code)
      this.edit().series = { ...seriesAfter(this.#lobby, outcome), last: code };
    const { position = null, ...unstored } = play?.settle(waiting, now) ?? { entries: [], cutAfter: undefined };
    const { calls, pushes, nextAt } = reviewCalls(this, waiting, now);
    this.calls = calls;
    const wakeAt = Math.min(
      nextAt,
      play?.nextTimeout(waiting)?.at ?? Infinity,
      this.botDecision ? now + BOT_HEAD_START_MS : Infinity,
      this.undoLapsesAt,
    );
    const lobby = this.#lobbyEdited ? this.#lobby : undefined;
    if (lobby) lobby.revision++;
    this.#lobbyEdited = false;
    // Being woken is no use of a room, or one whose bot cannot move would be kept for ever.
    if (lobby || unstored.entries.length > 0 || unstored.cutAfter !== undefined) this.#usedAt = now;
    const receipts: Live['receipts'] = {};
    for (const { id } of this.#lobby.members) receipts[id] = this.#receipts[id] ?? [];
    return {
      code,
      version: ++this.#version,
      usedAt: this.#usedAt,
      wakeAt: Number.isFinite(wakeAt) ? Math.ceil(wakeAt) : null,
      live: { receipts, position, calls, haltedBy: this.#halted ? this.watchdog.fingerprint : undefined },
      lobby,
      pushes,
      ...unstored,
    };
  }
}
