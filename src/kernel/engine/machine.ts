import { must } from '../data/must.ts';
import { Finish, Given, Goto, type Flow, type Frame, type Procedure, type Work } from '../parts/frame.ts';
import { GROUP, type Asked, type Group } from '../parts/question.ts';
import { ROLL } from '../parts/roll.ts';
import { Runaway } from '../parts/rule-fault.ts';
import type { Choice, GameTypes } from '../parts/types.ts';
import type { Causes } from './causes.ts';
import { automaticAnswer, decisionFor, questionOf, type Decision } from './decision.ts';
import type { RuleKey, Runner } from './edition.ts';
import type { Game } from './game.ts';
import type { State } from './state.ts';

// Each is far more than any real turn takes.
const MOST_STEPS_BETWEEN_DECISIONS = 100_000;
const MOST_PENDING_WORK = 10_000;

type Run<T extends GameTypes> = (game: Game<T>, fields: object, input: unknown) => Flow<unknown>;

/** Runs a game's stack of frames from one decision to the next. */
export class Machine<T extends GameTypes> {
  /** The id of the first question in the frame on top. */
  firstId: number;
  /** The faces just rolled, while the step that takes them runs. */
  dice: readonly (number | string)[] | undefined;
  readonly #game: Game<T>;
  readonly #state: State<T>;
  readonly #causes: Causes;
  readonly #pushed: Work[] = [];
  /** What last ran at each depth of the stack. Play goes round in loops, so it is usually what runs there next. */
  readonly #lastRunners: Runner<T>[] = [];
  #decisions: readonly Decision[] | undefined;

  constructor(game: Game<T>, state: State<T>, causes: Causes, firstId: number) {
    this.#game = game;
    this.#state = state;
    this.#causes = causes;
    this.firstId = firstId;
  }

  get decisions(): readonly Decision[] {
    if (this.#decisions) return this.#decisions;
    const top = this.#state.stack.at(-1);
    return (this.#decisions = top && !this.#state.outcome ? this.#openIn(top) : []);
  }

  /** The lowest id that no decision has had. */
  get nextId(): number {
    const top = this.#state.stack.at(-1);
    return this.firstId + (top?.kind === GROUP ? (top.fields as Group).asks.length : 1);
  }

  push(work: Work): void {
    if (this.#pushed.length + this.#state.stack.length >= MOST_PENDING_WORK) {
      throw new Runaway(`The game is stuck adding "${work.kind}" to its work.`);
    }
    this.#pushed.push(this.#attributed(work));
  }

  answer(decision: Decision, choice: Choice): void {
    const { stack } = this.#state;
    const top = must(stack[stack.length - 1]);
    if (top.kind !== GROUP) return this.#closeQuestion(top, choice, 1);
    const { answers } = top.fields as Group;
    if (top.step === 'first') return this.#closeQuestion(top, { seat: decision.seat, choice }, answers.length);
    answers[decision.id - this.firstId] = choice;
  }

  /** Goes on until someone must decide, or the game is over. */
  run(): void {
    const { stack } = this.#state;
    this.#stackPushed();
    for (let steps = 0; !this.#state.outcome; steps++) {
      const frame = stack[stack.length - 1];
      if (!frame) throw new Error('The game ran out of work before it ended.');
      if (steps > MOST_STEPS_BETWEEN_DECISIONS) throw new Runaway(`The game is stuck in a loop at "${frame.kind}".`);
      if (frame.kind === GROUP) {
        if (this.#askGroup(frame)) return;
        continue;
      }
      const { steps: procedure, question, rule } = this.#runnerAt(stack.length - 1, frame.kind);
      if (procedure) {
        this.#step(frame, procedure, rule);
      } else if (question) {
        const decision = decisionFor(this.#game, question, frame, this.firstId);
        const choice = automaticAnswer(this.#game, question, decision);
        this.#decisions = [decision];
        if (!choice) return;
        this.answer(decision, choice);
      }
    }
    stack.length = 0;
    this.#decisions = [];
  }

  #runnerAt(depth: number, kind: string): Runner<T> {
    const last = this.#lastRunners[depth];
    return last?.kind === kind ? last : (this.#lastRunners[depth] = this.#game.edition.runner(kind));
  }

  #attributed(work: Work): Work {
    const { actor } = this.#causes;
    if (actor) this.#causes.fire(actor);
    if (work.kind === ROLL) work.rules = this.#causes.current();
    else if (actor) work.rules = [actor.id];
    return work;
  }

  #step(frame: Frame, steps: Procedure['steps'], rule: RuleKey | undefined): void {
    let index = 0;
    while (index < steps.length && steps[index]?.name !== frame.step) index++;
    const step = steps[index];
    if (!step) throw new Error(`The frame "${frame.kind}" has no step named "${frame.step}".`);
    const { input } = frame;
    frame.input = undefined;
    this.#causes.beginStep(rule, frame.rules);
    const flow = (step.run as Run<T>)(this.#game, frame.fields, input);
    if (frame.kind !== ROLL) this.dice = undefined;

    if (flow instanceof Goto) frame.step = flow.target;
    else if (flow instanceof Finish) this.#end(frame, flow.value);
    else {
      const next = steps[index + 1];
      if (next) frame.step = next.name;
      else this.#end(frame, undefined);
      if (flow instanceof Given) frame.input = flow.given;
      else if (flow) {
        if (next) flow.awaited = true;
        this.#state.stack.push(this.#attributed(flow));
      }
    }
    this.#stackPushed();
  }

  #stackPushed(): void {
    for (let work = this.#pushed.pop(); work; work = this.#pushed.pop()) this.#state.stack.push(work);
  }

  #end(frame: Frame, result: unknown): void {
    const { stack } = this.#state;
    stack.pop();
    if (frame.awaited) must(stack[stack.length - 1]).input = result;
  }

  #closeQuestion(frame: Frame, result: unknown, ids: number): void {
    this.firstId += ids;
    this.#end(frame, result);
  }

  /** Answers those of several questions that need no asking, and says whether any are left to wait for. */
  #askGroup(frame: Frame): boolean {
    const waiting = this.#openIn(frame).filter((decision) => {
      const choice =
        frame.step === 'all' && automaticAnswer(this.#game, questionOf(this.#game, decision.kind), decision);
      if (choice) this.answer(decision, choice);
      return !choice;
    });
    this.#decisions = waiting;
    if (waiting.length > 0) return true;
    const { answers } = frame.fields as Group;
    if (frame.step === 'first') throw new Error('A question was put to nobody who can answer it.');
    if (answers.length > 1) this.#game.reveal();
    this.#closeQuestion(frame, answers, answers.length);
    return false;
  }

  #openIn(frame: Frame): Decision[] {
    const game = this.#game;
    if (frame.kind !== GROUP) return [decisionFor(game, questionOf(game, frame.kind), frame, this.firstId)];
    const { asks, answers } = frame.fields as Group;
    return asks.flatMap((ask, index) => {
      const isOut = frame.step === 'first' && game.seat((ask.fields as Asked).seat).conceded;
      return answers[index] || isOut ? [] : [decisionFor(game, questionOf(game, ask.kind), ask, this.firstId + index)];
    });
  }
}
