import type { Action } from './action.ts';
import type { EventKind } from './event.ts';
import { defineFrame, type FrameBuilder } from './frame.ts';
import type { HookTable } from './hooks.ts';
import { defineQuestion, type Asked, type ListQuestion, type Question, type ValueQuestion } from './question.ts';
import type { Choice, GameTypes, Modifier, Trigger } from './types.ts';

/** Hooks that are only named, so that a rule's use of them is checked no further. */
interface HookNames<T extends GameTypes> {
  readonly modify: Readonly<Record<Modifier<T>, true>>;
  readonly on: Readonly<Record<Trigger<T>, true>>;
}

/** Makes the parts of one game with that game's types filled in. */
export interface Kit<T extends GameTypes> {
  readonly id: string;
  /** Without them, a rule may use a hook of any name. */
  readonly hooks?: HookTable;
  frame<Fields extends object = object, R = void>(kind: string): FrameBuilder<T, Fields, R, undefined>;
  /** A question with a list of legal choices. */
  question<Fields extends Asked, C extends Choice>(kind: string, spec: ListQuestion<T, Fields, C>): Question<Fields, C>;
  /** A question that takes a typed value. */
  form<Fields extends Asked, C extends Choice>(kind: string, spec: ValueQuestion<T, Fields, C>): Question<Fields, C>;
  event<Data extends object>(type: string, word?: EventKind<T, Data>['word']): EventKind<T, Data>;
  action<C extends Choice>(action: Action<T, C>): Action<T, C>;
}

/** What a game's rules are written with: makers of frames, questions, events and actions that have its types. */
export function defineKit<T extends GameTypes>(id: string, hooks?: HookTable | HookNames<T>): Kit<T> {
  return {
    id,
    hooks: hooks as HookTable | undefined,
    frame: defineFrame,
    question: defineQuestion,
    form: defineQuestion,
    event: (type, word = () => '') => ({ type, word }),
    // Every action has every field, in one order, which makes them quick to read.
    action: ({ type, label, traits, ...rest }) => ({ type, label, traits, whyNot: undefined, ...rest }),
  };
}

/** For the frames and questions that every game has. */
export const kernel: Kit<GameTypes> = defineKit('kernel');
