import { decisionStream, think } from '../../bots/play.ts';
import { equal, must, type Choice, type DecisionView } from '../../kernel/index.ts';
import type { ChoicePattern } from '../../kernel/testing/stage.ts';
import { Rehearsal } from './rehearsal.ts';
import type { Lesson, Step } from './script.ts';

export const LEARNER = 0;

/** What a learner did: made a choice, or with `null` read on. A lesson's deeds, in order, give its whole state. */
export type Deed = { readonly choice: Choice; readonly followUps?: readonly Choice[] } | null;

/** Leads a learner through a lesson, and plays the other seats. */
export class Tutor {
  readonly rehearsal: Rehearsal;
  #deeds: readonly Deed[] = [];
  #index = -1;
  #replies: ChoicePattern[] = [];

  /** Takes the lesson up after the `past`, or after as much of it as the lesson allows. */
  constructor(
    readonly lesson: Lesson,
    past: readonly Deed[] = [],
  ) {
    this.rehearsal = new Rehearsal(lesson.stage(), LEARNER);
    this.#next();
    for (const deed of past) {
      if (!this.#allows(deed)) break;
      this.take(deed);
      while (this.waiting) this.reply();
    }
  }

  get deeds(): readonly Deed[] {
    return this.#deeds;
  }

  /** How many steps are done. */
  get index(): number {
    return this.#index;
  }

  /** There is none once the learner is playing on alone. */
  get step(): Step | undefined {
    return this.lesson.steps[this.#index];
  }

  /** Whether another seat must `reply` before the learner can go on. */
  get waiting(): boolean {
    return this.rehearsal.stage.game.decisions.some(({ seat }) => seat !== LEARNER);
  }

  /** The learner's decision, narrowed to what the step is about. */
  get decision(): DecisionView | undefined {
    const { step, rehearsal } = this;
    const [decision] = rehearsal.getMoment().view.decisions;
    if (!decision || this.waiting) return undefined;
    if (!step || this.#followingUp) return decision;
    if (!step.choose) return undefined;
    const allowed = rehearsal.stage.choices(step.choose, LEARNER);
    const offers = decision.offers.filter(({ choice }) => allowed.some((each) => equal(each, choice)));
    return { ...decision, offers, blocked: [] };
  }

  get #followingUp(): boolean {
    const { followUps = [] } = this.lesson;
    return this.rehearsal.stage.game.decisions.some(({ seat, kind }) => seat === LEARNER && followUps.includes(kind));
  }

  #allows(deed: Deed): boolean {
    if (deed) return this.decision?.offers.some(({ choice }) => equal(choice, deed.choice)) ?? false;
    return this.step !== undefined && !this.step.choose;
  }

  take(deed: Deed): void {
    if (deed) this.rehearsal.choose(LEARNER, deed.choice, deed.followUps);
    this.#deeds = [...this.#deeds, deed];
    if (this.step && !this.#followingUp) this.#next();
  }

  #next(): void {
    this.#index++;
    this.#replies = [...(this.step?.replies ?? [])];
    this.rehearsal.stage.roll(...(this.step?.rolls ?? []));
  }

  reply(): void {
    const { stage } = this.rehearsal;
    const decision = must(
      stage.game.decisions.find(({ seat }) => seat !== LEARNER),
      "another seat's decision",
    );
    const scripted = this.#replies.shift();
    const choice = scripted
      ? must(stage.choices(scripted, decision.seat)[0], `a reply like ${JSON.stringify(scripted)}`)
      : this.step
        ? decision.default
        : think(stage.game, decision, decisionStream('lesson', decision));
    this.rehearsal.choose(decision.seat, choice);
  }
}
