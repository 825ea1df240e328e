import { equal } from '../data/json.ts';
import { must } from '../data/must.ts';
import { InputError } from '../files/input-error.ts';
import { parseWith } from '../files/schema.ts';
import type { Frame } from '../parts/frame.ts';
import { ASK_ME, type Asked, type QuestionSpec } from '../parts/question.ts';
import type { Choice, GameTypes, Seat } from '../parts/types.ts';
import { english } from '../text/language.ts';
import { msg, type Text } from '../text/message.ts';
import type { Game } from './game.ts';
import { LazyDecision } from './lazy-decision.ts';

/** A question that is waiting for a seat's answer. It is worked out from the state, and is no part of it. */
export interface Decision {
  /** Never reused in a game, even after an undo. */
  readonly id: number;
  readonly seat: Seat;
  /** The kind of its question. */
  readonly kind: string;
  readonly fields: Asked;
  /** The legal choices. A decision without them takes a typed value. */
  readonly choices: readonly Choice[] | undefined;
  readonly default: Choice;
}

/** Why an input was not taken. Nothing has changed. */
export class Refusal {
  /** In English. */
  readonly reason: string;
  readonly #text: Text;

  constructor(
    readonly code: 'finished' | 'stale' | 'not-yours' | 'illegal',
    reason: Text,
  ) {
    this.reason = english(reason);
    this.#text = reason;
  }

  /** The reason, to be worded in any language. It is no part of a refusal's JSON. */
  get text(): Text {
    return this.#text;
  }
}

export function questionOf<T extends GameTypes>(game: Game<T>, kind: string): QuestionSpec<T> {
  const { question } = game.edition.runner(kind);
  if (!question) throw new Error(`The frame "${kind}" is not a question.`);
  return question;
}

export function decisionFor<T extends GameTypes>(
  game: Game<T>,
  question: QuestionSpec<T>,
  ask: Frame,
  id: number,
): Decision {
  const { kind } = ask;
  const fields = ask.fields as Asked;
  const { seat } = fields;
  if ('schema' in question) {
    return { id, seat, kind, fields, choices: undefined, default: question.default(game, fields) };
  }
  if (game.isLazy && question.menu) return new LazyDecision(game, question.menu(game, fields), id, kind, fields);
  const choices = question.choices(game, fields);
  const first = choices[0];
  if (!first) throw new Error(`The question "${kind}" has no legal choice for seat ${seat}.`);
  return { id, seat, kind, fields, choices, default: question.default?.(game, fields, choices) ?? first };
}

/** A decision's choices of one type. A lazy game lists no others. */
export function choicesOfType(decision: Decision, type: string): readonly Choice[] {
  if (decision instanceof LazyDecision) return decision.ofType(type);
  return decision.choices?.filter((choice) => choice.type === type) ?? [];
}

const isForced = (decision: Decision): boolean =>
  decision instanceof LazyDecision ? decision.isForced : decision.choices?.length === 1;

/** The answer to a decision that nobody need be asked: a conceded seat's, a forced one, or a standing order's. */
export function automaticAnswer<T extends GameTypes>(
  game: Game<T>,
  question: QuestionSpec<T>,
  decision: Decision,
): Choice | undefined {
  const { conceded, orders } = game.seat(decision.seat);
  if (conceded) return decision.default;
  if ('schema' in question) return undefined;
  if (!question.alwaysAsk && isForced(decision)) return decision.choices?.[0];
  if (!question.orders) return undefined;
  const order = orders[decision.kind];
  if (order === ASK_ME) return undefined;
  const { policies } = question.orders;
  const policy = (order !== undefined && policies[order]) || firstOf(policies);
  return policy?.answer(game, decision.fields, must(decision.choices));
}

/** `Object.values(fields)[0]`, without making a list at every turn. */
function firstOf<V>(fields: Readonly<Record<string, V>>): V | undefined {
  for (const key in fields) return fields[key];
  return undefined;
}

/** The game's own copy of a choice that someone sent, or why it is not legal. */
export function checkChoice<T extends GameTypes>(game: Game<T>, decision: Decision, sent: unknown): Choice | Refusal {
  // A bot hands back one of the very objects that it was offered.
  const isOffered = !game.isLazy && decision.choices?.includes(sent as Choice);
  return isOffered ? (sent as Choice) : checkCopy(game, decision, sent);
}

function checkCopy<T extends GameTypes>(game: Game<T>, decision: Decision, sent: unknown): Choice | Refusal {
  const { fields } = decision;
  const question = questionOf(game, decision.kind);
  if ('schema' in question) {
    try {
      const value = parseWith(question.schema(game, fields), sent);
      const why = question.refuse?.(game, fields, value);
      return why === undefined ? value : new Refusal('illegal', why);
    } catch (error) {
      if (error instanceof InputError) return new Refusal('illegal', error.text);
      throw error;
    }
  }
  const type = (sent as Partial<Choice> | null | undefined)?.type ?? '';
  const legal = choicesOfType(decision, type).find((choice) => equal(choice, sent));
  if (legal) return legal;
  const why = question.blocked?.(game, fields).find((blocked) => blocked.type === type)?.why;
  return new Refusal('illegal', why ?? msg('That is not one of the legal choices.'));
}
