import type { Action } from './action.ts';
import type { EventKind } from './event.ts';
import { defineFrame, type FrameBuilder } from './frame.ts';
import { defineQuestion, type Asked, type ListQuestion, type Question, type ValueQuestion } from './question.ts';
import type { Choice, GameTypes } from './types.ts';

/** Makes the parts of one game with that game's types filled in. It holds nothing but the game's id. */
export interface Kit<T extends GameTypes> {
  readonly id: string;
  frame<Fields extends object = object, R = void>(kind: string): FrameBuilder<T, Fields, R, undefined>;
  /** A question with a list of legal choices. */
  question<Fields extends Asked, C extends Choice>(kind: string, spec: ListQuestion<T, Fields, C>): Question<Fields, C>;
  /** A question that takes a typed value. */
  form<Fields extends Asked, C extends Choice>(kind: string, spec: ValueQuestion<T, Fields, C>): Question<Fields, C>;
  event<Data extends object>(type: string, word?: EventKind<T, Data>['word']): EventKind<T, Data>;
  action<C extends Choice>(action: Action<T, C>): Action<T, C>;
}

export function defineKit<T extends GameTypes>(id: string): Kit<T> {
  return {
    id,
    frame: defineFrame,
    question: defineQuestion,
    form: defineQuestion,
    event: (type, word = () => '') => ({ type, word }),
    action: (action) => action,
  };
}

/** For the frames and questions that every game has. */
export const kernel: Kit<GameTypes> = defineKit('kernel');
