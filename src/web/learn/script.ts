import type { Face, GameTypes, Rule, RuleScene, Text } from '../../kernel/index.ts';
import type { ChoicePattern, Stage } from '../../kernel/testing/stage.ts';

/** What a game supplies for learning it. */
export interface Course<T extends GameTypes = GameTypes> {
  readonly lesson: Lesson<T>;
  /** Stages the moment of a rule's scene, with these rules on. */
  stage(moment: object, rules: readonly Rule<T>[]): Stage<T>;
  /** The choices that one of a scene's moves comes to. */
  spellOut(move: ChoicePattern, stage: Stage<T>): ChoicePattern[];
}

/** A rule's scene, ready to play. The learner may play every seat. */
export interface Scene extends RuleScene {
  /** The same moment with the rule on or off, and with its dice dictated. */
  stage(on: boolean): Stage<GameTypes>;
}

export interface Step {
  readonly title: Text;
  readonly text: Text;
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
  readonly alone: Text;
}
