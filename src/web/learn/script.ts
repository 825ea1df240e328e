// What a game supplies for learning it: `<game>/lesson.ts` exports a `lesson`, and each rule's `scene.ts` a `scene`.
import type { Face, GameTypes } from '../../kernel/index.ts';
import type { ChoicePattern, Stage } from '../../kernel/testing/stage.ts';

/** A prepared moment that shows one house rule at work. The learner may play every seat. */
export interface Scene<T extends GameTypes = GameTypes> {
  /** Where things stand, and what to try. */
  readonly situation: string;
  /** What comes of it with the rule, and without. */
  readonly on: string;
  readonly off: string;
  /** The same moment with the rule on or off, and with its dice dictated. */
  stage(on: boolean): Stage<T>;
  /** What "Show me" plays, for whichever seat is asked. A move that is not legal just then is passed over. */
  readonly moves: readonly ChoicePattern[];
}

export interface Step {
  readonly title: string;
  readonly text: string;
  /** The dice of this step's replies and then of its choice. */
  readonly rolls?: readonly Face[];
  /** What the other seats choose first, in order. Where these run out, they take their defaults. */
  readonly replies?: readonly ChoicePattern[];
  /** The step offers only the choices that fit, and ends with one. Without it, the step is only to be read. */
  readonly choose?: ChoicePattern;
}

/** A guided first game. The learner has seat 0, and after the last step plays on against bots. */
export interface Lesson<T extends GameTypes = GameTypes> {
  stage(): Stage<T>;
  readonly steps: readonly Step[];
  /** Kinds of decision that round a choice off, such as paying for it. They are left to the learner, within the step. */
  readonly followUps?: readonly string[];
  /** What is said while the learner plays on alone. */
  readonly alone: string;
}
