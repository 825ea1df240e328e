import { decisionStream, peopleHaveLeft, think } from '../../../bots/play.ts';
import {
  causeOf,
  equal,
  inputsOf,
  isAnswer,
  isOutdated,
  messageOf,
  msg,
  must,
  nextTimeout,
  Refusal,
  revised,
  RuleFault,
  unworded,
  updateDeadlines,
  waitingOn,
  worded,
  writeSave,
  type Deadlines,
  type Decision,
  type Entry,
  type GameDefinition,
  type GameEvent,
  type Input,
  type LogEntry,
  type Match,
  type Registry,
  type Revision,
  type Seat,
  type SeatInput,
  type Text,
  type UndoTerms,
  type View,
  type Waiting,
} from '../../../kernel/index.ts';
import type { Snapshot, UndoRequest } from '../client.ts';
import { forecast } from './forecast.ts';
import { cardOf, resume } from './library.ts';
import { Seating } from './seating.ts';
import { readMatch, writeMatch } from './store.ts';

export type Command =
  | { readonly type: 'submit'; readonly input: SeatInput }
  | { readonly type: 'undo'; readonly seat: Seat }
  | { readonly type: 'answer-undo'; readonly seat: Seat; readonly agree: boolean }
  | { readonly type: 'revise'; readonly revision: Revision }
  | { readonly type: 'look'; readonly viewer: Seat | 'public' }
  /** Plays the timeouts that are due, and a bot's decision. Bots go on until `milliseconds` have passed. */
  | { readonly type: 'advance'; readonly milliseconds: number }
  /** Reads the match again, since another tab has written it. */
  | { readonly type: 'reload' }
  | { readonly type: 'report' };

/** How things stand after a command. */
export interface Report extends Omit<Snapshot, 'view' | 'log' | 'unsent' | 'skipped' | 'haste' | 'trouble'> {
  /** Absent if the game failed to make it. */
  readonly view?: View;
  /** The log is the first `kept` entries of the last report's, and then `added`. */
  readonly log: { readonly kept: number; readonly added: readonly LogEntry[] };
  readonly refusal?: Pick<Refusal, 'code' | 'text'>;
  readonly trouble?: Text;
  readonly written: boolean;
  readonly botIsDue: boolean;
  readonly peopleHaveLeft: boolean;
  readonly timeoutAt?: number;
}

const sharedLength = (a: readonly Entry[], b: readonly Entry[]): number =>
  a.findLastIndex((entry, index) => entry === b[index]) + 1;

/** Runs one stored match for one tab. It sets no timers, and takes one command at a time. */
export class Host {
  readonly #seating: Seating;
  #match: Match;
  #deadlines: Deadlines;
  #stored: { revision: number; history: readonly Entry[]; deadlines: Deadlines };
  #reported: { viewer?: Seat | 'public'; history: readonly Entry[] } = { history: [] };
  #undoRequest: UndoRequest | undefined;
  #ruleFailure: Text | undefined;
  #storageFailure: Text | undefined;

  private constructor(
    readonly id: string,
    readonly registry: Registry,
    private readonly definition: GameDefinition,
    curtain: boolean,
    { match, stored }: Awaited<ReturnType<typeof load>>,
  ) {
    this.#seating = new Seating(curtain);
    this.#match = match;
    this.#stored = stored;
    this.#deadlines = stored.deadlines;
  }

  static async open(registry: Registry, id: string, curtain: boolean): Promise<Host> {
    const loaded = await load(registry, id);
    return new Host(id, registry, await registry.load(loaded.match.setup.game), curtain, loaded);
  }

  exportSave(): string {
    return writeSave(this.#match.record);
  }

  forecast(): GameEvent[][] {
    return forecast(this.#match);
  }

  async run(command: Command): Promise<Report> {
    if (command.type === 'reload') await this.#reload();
    const { revision } = this.#stored;
    let refusal = this.#guarded(command);
    if (!(await this.#save())) {
      await this.#reload();
      if (command.type !== 'advance') refusal = new Refusal('stale', msg('This game has moved on in another tab.'));
      return this.#report(refusal, false);
    }
    return this.#report(refusal, this.#stored.revision !== revision);
  }

  #guarded(command: Command): Refusal | undefined {
    try {
      this.#keepTime();
      return this.#obey(command);
    } catch (error) {
      console.error(error);
      this.#ruleFailure = msg('{fault} Nothing is lost: choose something else, undo, or export.', {
        fault: faultIn(error),
      });
      return new Refusal('illegal', msg('That could not be played.'));
    }
  }

  #obey(command: Command): Refusal | undefined {
    switch (command.type) {
      case 'submit':
        return this.#take(command.input);
      case 'undo':
        return this.#askUndo(command.seat);
      case 'answer-undo':
        return this.#answerUndo(command.seat, command.agree);
      case 'revise':
        this.#match = revised(this.definition, this.#match.record, command.revision);
        this.#movedOn();
        return undefined;
      case 'look':
        this.#seating.lookAs(command.viewer);
        return undefined;
      case 'advance':
        this.#playBots(Date.now() + command.milliseconds);
        return undefined;
      case 'reload':
      case 'report':
        return undefined;
    }
  }

  #take(request: SeatInput): Refusal | undefined {
    for (const input of inputsOf(this.#match.game, request)) {
      const refusal = this.#submit(input);
      if (refusal) return refusal;
    }
    return undefined;
  }

  #submit(input: Input): Refusal | undefined {
    const taken = this.#match.submit(input);
    if (taken instanceof Refusal) return taken;
    this.#movedOn();
    return undefined;
  }

  #movedOn(): void {
    this.#undoRequest = this.#ruleFailure = undefined;
    this.#seating.gameMovedOn();
    this.#deadlines = updateDeadlines(this.#deadlines, this.#waiting(), Date.now());
  }

  #waiting(): Waiting[] {
    const { game } = this.#match;
    return game.decisions.map((decision) => waitingOn(game, decision));
  }

  #keepTime(): void {
    this.#deadlines = updateDeadlines(this.#deadlines, this.#waiting(), Date.now());
    const timeout = nextTimeout(this.#deadlines, this.#waiting());
    if (timeout && timeout.at <= Date.now() && !this.#ruleFailure) this.#submit(timeout.input);
  }

  #botDecision(): Decision | undefined {
    const { game } = this.#match;
    if (this.#undoRequest || this.#ruleFailure) return undefined;
    return game.decisions.find(({ seat }) => game.seat(seat).player !== 'human');
  }

  #playBots(until: number): void {
    for (let decision = this.#botDecision(); decision; decision = this.#botDecision()) {
      const choice = think(this.#match.game, decision, decisionStream(this.#match.setup.seed, decision));
      const refusal = this.#submit({ type: 'choose', seat: decision.seat, decision: decision.id, choice });
      if (refusal) throw new Error(`a bot's choice was refused: ${refusal.reason}`);
      if (Date.now() >= until) return;
    }
  }

  #people(): Seat[] {
    const { game } = this.#match;
    return game.seats.filter((seat) => game.seat(seat).player === 'human');
  }

  /** Anyone at a shared screen can press Undo, so a person who has passed it on is asked as well. */
  #undoTerms(seat: Seat): UndoTerms | undefined {
    const terms = this.#match.undoTerms(seat);
    return terms && this.#seating.isAway(seat, this.#people())
      ? { ...terms, consent: [seat, ...terms.consent] }
      : terms;
  }

  #askUndo(seat: Seat): Refusal | undefined {
    const terms = this.#undoTerms(seat);
    if (!terms) return new Refusal('illegal', msg('There is nothing to take back.'));
    if (!this.#ruleFailure && this.#match.isSecondGo(seat, terms)) {
      return new Refusal('illegal', msg('What was played against the clock cannot be taken back.'));
    }
    this.#undoRequest = { seat, waitingFor: terms.consent, from: must(this.#match.history[terms.length]).id };
    if (terms.consent.length === 0) return this.#answerUndo(seat, true);
    // Those who are asked must look at the screen.
    if (this.#seating.curtain) this.#seating.lookAs('public');
    return undefined;
  }

  #answerUndo(seat: Seat, agree: boolean): Refusal | undefined {
    const request = this.#undoRequest;
    const terms = request && this.#match.undoTerms(request.seat);
    if (!terms) return new Refusal('stale', msg('Nobody is asking to undo.'));
    const waitingFor = request.waitingFor.filter((each) => each !== seat);
    this.#undoRequest = agree ? { ...request, waitingFor } : undefined;
    if (agree && waitingFor.length === 0) {
      this.#match.undo(terms);
      this.#movedOn();
    }
    return undefined;
  }

  /** Returns false if another tab wrote first. If storage fails, play goes on and the next save tries again. */
  async #save(): Promise<boolean> {
    const { record } = this.#match;
    const { history } = record;
    const deadlines = this.#deadlines;
    const kept = sharedLength(history, this.#stored.history);
    const sameHistory = kept === history.length && kept === this.#stored.history.length;
    if (sameHistory && equal(deadlines, this.#stored.deadlines)) return true;

    const revision = this.#stored.revision + 1;
    try {
      if (!(await writeMatch({ card: cardOf(this.id, this.#match), record, deadlines, revision }, kept))) return false;
      this.#stored = { revision, history, deadlines };
      this.#storageFailure = undefined;
    } catch (error) {
      this.#storageFailure = msg('This game is not being saved ({cause}). Export it from the menu to keep it.', {
        cause: causeOf(error),
      });
    }
    return true;
  }

  async #reload(): Promise<void> {
    const { match, stored } = await load(this.registry, this.id);
    this.#match = match;
    this.#stored = stored;
    this.#deadlines = stored.deadlines;
    this.#movedOn();
  }

  #report(refusal: Refusal | undefined, written: boolean): Report {
    const match = this.#match;
    const { game } = match;
    const history = [...match.history];
    const seats = this.#people();
    const due = game.decisions.map(({ seat }) => seat).filter((seat) => seats.includes(seat));
    const sight = this.#seating.sight(seats, due);
    const { viewer } = sight;
    // A question with no secret in it is put on the public view, with no curtain.
    const asked = viewer === 'public' ? game.decisions.find(({ seat }) => seat === sight.handOver) : undefined;
    const openly = asked && game.edition.runner(asked.kind).question?.isPublic ? asked.seat : undefined;
    const kept = viewer === this.#reported.viewer ? sharedLength(history, this.#reported.history) : 0;
    this.#reported = { viewer, history };

    const chooser = history.findLast(({ input }) => isAnswer(input) && seats.includes(input.seat))?.input?.seat;
    const terms = chooser === undefined ? undefined : this.#undoTerms(chooser);
    const report: Report = {
      log: { kept, added: match.log(viewer, kept) },
      own: match.setup.own,
      seats,
      handOver: openly === undefined ? sight.handOver : undefined,
      isOverlooked: seats.length > 1 && !this.#seating.curtain,
      deadlines: this.#deadlines,
      undo: terms && chooser !== undefined ? { ...terms, seat: chooser } : undefined,
      undoRequest: this.#undoRequest,
      trouble: this.#ruleFailure ?? this.#storageFailure,
      refusal: refusal && { code: refusal.code, text: refusal.text },
      written,
      botIsDue: this.#botDecision() !== undefined,
      peopleHaveLeft: peopleHaveLeft(game),
      timeoutAt: this.#ruleFailure ? undefined : nextTimeout(this.#deadlines, this.#waiting())?.at,
    };
    try {
      return { ...report, view: openly === undefined ? match.view(viewer) : publicViewAsking(match, openly) };
    } catch (error) {
      console.error(error);
      return {
        ...report,
        botIsDue: false,
        trouble: msg('This position cannot be shown. {fault} Undo, or export the game.', { fault: faultIn(error) }),
      };
    }
  }
}

/** The public view, with a seat's decisions. */
function publicViewAsking(match: Match, seat: Seat): View {
  const { decisions } = unworded(match.view(seat)) as View;
  return worded({ ...(unworded(match.view('public')) as View), decisions });
}

async function load(registry: Registry, id: string) {
  const { record, revision, deadlines } = await readMatch(id);
  const match = await resume(record, registry);
  // An upgrade rewrites every entry, so none of those that are stored can be kept.
  const history = isOutdated(match.game.edition.definition, record.setup) ? [] : match.record.history;
  return { match, stored: { revision, deadlines, history } };
}

/** A sentence. A `RuleFault` already names its rule. */
function faultIn(error: unknown): Text {
  const why = messageOf(error).replace(/\.$/, '');
  return error instanceof RuleFault ? `${why}.` : msg('A rule failed ({why}).', { why });
}
