import { InputError, type GameEvent, type Revision, type Seat, type SeatInput } from '../../../kernel/index.ts';
import { inWords, t } from '../../app/language.ts';
import { messageOf } from '../../ui/index.ts';
import { Refused, type MatchClient, type Snapshot } from '../client.ts';
import { Budget } from './budget.ts';
import type { Command, Report } from './host.ts';

/** The host, as it is reached across the worker's boundary. */
export interface HostLink {
  run(command: Command): Promise<Report>;
  forecast(): Promise<GameEvent[][]>;
  exportSave(): Promise<string>;
  close(): void;
}

/** How long a bot waits before it plays. */
export interface Pace {
  /** The milliseconds that these events take to show at normal speed. */
  readonly beat: (events: readonly GameEvent[]) => number;
  /** What every pause is multiplied by. At 0, bots play in bursts. */
  readonly tempo: () => number;
}

const BURST_MILLISECONDS = 100;

/** A match on this device. It keeps the timers that drive its host, and keeps other tabs in step. */
export class LocalClient implements MatchClient {
  readonly #host: HostLink;
  readonly #pace: Pace;
  readonly #tabs: BroadcastChannel;
  readonly #listeners = new Set<() => void>();
  #snapshot: Snapshot;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #timeoutAt = Infinity;
  /** Present while a person waits for bots. */
  #budget: Budget | undefined;
  #peopleHaveLeft = false;
  #holds = 0;
  #skipping = false;
  #closed = false;

  constructor(id: string, host: HostLink, first: Report, pace: Pace) {
    if (!first.view) throw new InputError(first.trouble);
    this.#host = host;
    this.#pace = pace;
    this.#snapshot = { view: first.view, log: [], seats: [], deadlines: {}, unsent: [] };
    this.#tabs = new BroadcastChannel(`overrule-match-${id}`);
    this.#tabs.onmessage = () => this.#prompt({ type: 'reload' });
    this.#take(first);
  }

  readonly getSnapshot = (): Snapshot => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  submit(input: SeatInput): Promise<void> {
    if (input.type !== 'choose') return this.#send({ type: 'submit', input });
    this.#publish({ unsent: [...this.#snapshot.unsent, input.decision] });
    return this.#send({ type: 'submit', input }, input.decision);
  }

  undo(seat: Seat): Promise<void> {
    return this.#send({ type: 'undo', seat });
  }

  answerUndo(seat: Seat, agree: boolean): Promise<void> {
    return this.#send({ type: 'answer-undo', seat, agree });
  }

  lookAs(viewer: Seat | 'public'): Promise<void> {
    return this.#send({ type: 'look', viewer });
  }

  revise(revision: Revision): Promise<void> {
    return this.#send({ type: 'revise', revision });
  }

  skipPause(): void {
    if (this.#snapshot.botIsDue && this.#holds === 0 && this.#timer !== undefined) this.#advance(0);
  }

  skipBots(): void {
    this.#skipping = this.#snapshot.botIsDue === true;
    this.skipPause();
  }

  holdBots(): () => void {
    this.#holds++;
    this.#schedule();
    return () => {
      this.#holds--;
      this.#schedule();
    };
  }

  exportSave(): Promise<string> {
    return this.#host.exportSave();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    // What was already sent is still played and saved.
    void this.#queue.then(() => {
      this.#tabs.close();
      this.#host.close();
    });
  }

  #send(command: Command, answered?: number): Promise<void> {
    if (this.#closed) return Promise.reject(new Refused('stale', t('This game is no longer open here.')));
    const sent = this.#queue.then(async () => {
      const asked = Date.now();
      const report = await this.#host.run(command).finally(() => {
        if (answered !== undefined)
          this.#snapshot = { ...this.#snapshot, unsent: this.#snapshot.unsent.filter((id) => id !== answered) };
      });
      this.#budget?.spend(Date.now() - asked);
      this.#take(report);
      if (report.refusal) throw new Refused(report.refusal.code, inWords(report.refusal.text));
    });
    this.#queue = sent.catch((error: unknown) => {
      if (!(error instanceof Refused)) this.#publish({ trouble: messageOf(error) });
    });
    return sent;
  }

  /** Sends a command that no person is waiting on. A failure shows as the snapshot's trouble. */
  #prompt(command: Command): void {
    this.#send(command).catch(() => undefined);
  }

  #advance(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // What took the last person out has been shown by now.
    this.#skipping ||= this.#peopleHaveLeft;
    this.#prompt(this.#holds > 0 ? { type: 'report' } : { type: 'advance', milliseconds });
  }

  #take({ view, log: { kept, added }, refusal, written, timeoutAt, peopleHaveLeft, ...rest }: Report): void {
    const before = this.#snapshot;
    const log =
      kept === before.log.length && added.length === 0 ? before.log : [...before.log.slice(0, kept), ...added];
    const trouble = rest.trouble && inWords(rest.trouble);
    const next = { ...rest, trouble, log, skipped: this.#skipping, view: view ?? { ...before.view, decisions: [] } };
    this.#publish({ ...next, haste: log.at(-1)?.id === before.log.at(-1)?.id ? before.haste : this.#hasteFor(next) });
    this.#peopleHaveLeft = peopleHaveLeft;
    if (written) this.#tabs.postMessage('written');
    this.#skipping &&= rest.botIsDue;
    this.#timeoutAt = timeoutAt ?? Infinity;
    this.#schedule();
  }

  /** A wait begins with the person's own move, which is shown in full while the bots' are forecast. */
  #hasteFor({ view, log, seats, botIsDue }: Pick<Snapshot, 'view' | 'log' | 'seats' | 'botIsDue'>): number {
    const beat = this.#pace.beat(log.at(-1)?.events ?? []);
    const running = this.#budget;
    if (!botIsDue) this.#budget = undefined;
    if (running) return running.take(beat, !botIsDue);
    if (botIsDue && seats.length > 0 && this.#pace.tempo() > 0) {
      const budget = (this.#budget = new Budget(view.seats.length - seats.length));
      budget.spend(beat);
      // A host that has failed says so in its next report.
      this.#host.forecast().then(
        (steps) => budget.expect(steps.map(this.#pace.beat)),
        () => undefined,
      );
    }
    return 1;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const { log, botIsDue, haste = 1 } = this.#snapshot;
    const beat = Math.max(this.#pace.beat(log.at(-1)?.events ?? []), 1);
    const pace = this.#skipping ? 0 : beat * haste * this.#pace.tempo();
    const pause = botIsDue && this.#holds === 0 ? pace : Infinity;
    const wait = Math.min(pause, this.#timeoutAt - Date.now());
    if (this.#closed || wait === Infinity) return;
    const due = Date.now() + wait;
    this.#timer = setTimeout(() => {
      // A device that is busy drawing runs late, and the person waits that long too.
      this.#budget?.spend(Math.max(0, Date.now() - due));
      this.#advance(pause === 0 ? BURST_MILLISECONDS : 0);
    }, wait);
  }

  #publish(change: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...change };
    for (const listener of this.#listeners) listener();
  }
}
