import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { playRecorded } from '../../bots/play.ts';
import {
  msg,
  must,
  nextTimeout,
  printable,
  Refusal,
  translated,
  updateDeadlines,
  type Deadlines,
  type DecisionView,
  type Input,
  type Language,
  type Match,
  type Rng,
  type Seat,
} from '../../kernel/index.ts';
import { logText } from '../summary-text.ts';
import { menuText, readAnswer } from './menu.ts';
import { screenOf } from './screens.ts';

/** Plays until the game ends, someone quits or presses Ctrl-C, or the input runs out. */
export async function playAtTerminal(
  match: Match,
  rng: Rng,
  input: Readable,
  output: Writable,
  language: Language,
): Promise<void> {
  const lines = createInterface({ input });
  const leave = (): void => lines.close();
  process.once('SIGINT', leave);
  try {
    await new Session(match, rng, lines[Symbol.asyncIterator](), output, language).play();
  } finally {
    process.off('SIGINT', leave);
    lines.close();
  }
}

class Session {
  /** How much of the history each seat has been shown. */
  readonly #shown = new Map<Seat, number>();
  #deadlines: Deadlines = {};

  constructor(
    private readonly match: Match,
    private readonly rng: Rng,
    private readonly lines: AsyncIterator<string, undefined>,
    private readonly output: Writable,
    private readonly language: Language,
  ) {}

  async play(): Promise<void> {
    const { match } = this;
    let seat: Seat | undefined;
    for (playRecorded(match, this.rng); !match.game.outcome; playRecorded(match, this.rng)) {
      const next = must(match.game.decisions[0]).seat;
      if (seat !== undefined && seat !== next && !(await this.#handOver(next))) return;
      seat = next;
      if (!(await this.#decide(seat))) return;
    }
    this.output.write(logText(match, 'all', this.language, Math.max(0, ...this.#shown.values())));
  }

  /** Keeps one person's hand from the next, where both sit at a real terminal. */
  async #handOver(seat: Seat): Promise<boolean> {
    if (!('isTTY' in this.output) || !screenOf(this.match.setup.game).hasSecrets) return true;
    const words = msg('Pass the keyboard to {name}, and press Enter.', { name: this.match.game.name(seat) });
    this.output.write(`\u001B[2J\u001B[3J\u001B[H${this.language.word(words)}`);
    return !(await this.lines.next()).done;
  }

  /** Asks until the seat has changed the game. It is false if they leave instead. */
  async #decide(seat: Seat): Promise<boolean> {
    const { match } = this;
    const view = translated(match.view(seat), this.language);
    const decision = must(view.decisions[0]);
    this.#deadlines = updateDeadlines(this.#deadlines, view.waiting, Date.now());
    const timeout = nextTimeout(this.#deadlines, view.waiting);
    const screen = screenOf(view.game);
    this.output.write(logText(match, seat, this.language, this.#shown.get(seat)));
    this.#shown.set(seat, match.history.length);
    this.#say(
      `\n${screen.draw(view, this.language)}\n\n${match.game.name(seat)}: ${menuText(decision, screen, this.language)}`,
    );

    for (;;) {
      this.output.write('> ');
      const { done, value } = await this.lines.next();
      const line = value?.trim() ?? '';
      if (done || /^(q|quit|exit)$/i.test(line)) return false;
      const why = timeout && Date.now() > timeout.at ? this.#submit(timeout.input) : this.#obey(line, decision);
      if (why === undefined) return true;
      this.#say(why);
    }
  }

  /** Does what a line says, or returns what to tell the person instead. */
  #obey(line: string, decision: DecisionView): string | undefined {
    const { seat, id } = decision;
    if (/^undo$/i.test(line)) return this.#undo(seat);
    if (/^concede$/i.test(line)) return this.#submit({ type: 'concede', seat });
    const answer = readAnswer(line, decision, screenOf(this.match.setup.game), this.language);
    return typeof answer === 'string' ? answer : this.#submit({ type: 'choose', seat, decision: id, choice: answer });
  }

  #submit(input: Input): string | undefined {
    const entry = this.match.submit(input);
    return entry instanceof Refusal ? entry.reason : undefined;
  }

  #undo(seat: Seat): string | undefined {
    const terms = this.match.undoTerms(seat);
    if (!terms?.free)
      return this.language.word(msg('You can take back only your own choices, as far as the last roll or reveal.'));
    this.match.undo(terms);
    for (const [each, shown] of this.#shown) this.#shown.set(each, Math.min(shown, terms.length));
    return undefined;
  }

  #say(text: string): void {
    this.output.write(`${printable(text)}\n`);
  }
}
