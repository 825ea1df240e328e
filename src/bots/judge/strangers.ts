// Which rules a game's bot was not written for, and which choices are theirs.
import type { Choice, Decision, Edition, GameTypes } from '../../kernel/index.ts';

export interface Strangers<T extends GameTypes> {
  readonly rules: Edition<T>['rules'];
  /** Those that put markers on the board, and leave it to the bot to find out what they mean. */
  readonly marking: Edition<T>['rules'];
  /** Those that are data. */
  readonly data: ReadonlySet<string>;
  /** The types of their actions. */
  readonly actions: ReadonlySet<string>;
  /** The kinds of their questions. */
  readonly questions: ReadonlySet<string>;
}

const known = new WeakMap<object, unknown>();

export function strangersIn<T extends GameTypes>(edition: Edition<T>): Strangers<T> {
  if (!known.has(edition)) known.set(edition, find(edition));
  return known.get(edition) as Strangers<T>;
}

function find<T extends GameTypes>({ definition, rules: all }: Edition<T>): Strangers<T> {
  const rules = all.filter(({ id }) => !definition.familiar?.includes(id));
  const actions = rules.flatMap(({ code }) => code.actions ?? []).map(({ type }) => type);
  const questions = rules.flatMap(({ code }) => code.frames ?? []).filter((frame) => 'spec' in frame);
  const data = new Set(definition.rules.flatMap((rule) => (rule.data ? rule.id : [])));
  const marking = rules.filter(({ id, code }) => code.markers && !code.hints && !data.has(id));
  return { rules, marking, data, actions: new Set(actions), questions: new Set(questions.map(({ kind }) => kind)) };
}

/** What choices of one sort have in common, whatever their targets. */
export const sortOf = ({ kind }: Decision, { type }: Choice): string => `${kind} ${type}`;
