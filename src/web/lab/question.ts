// What the app asks of the lab. It is plain data and its seeds are fixed, so a link to it leads to the same result.
import * as z from 'zod/mini';
import {
  fromLinkCode,
  linkCode,
  parseWith,
  readJson,
  setupRequestSchema,
  within,
  type Text,
} from '../../kernel/index.ts';
import type { GameDefinition, OptionRequest, Player, SetupRequest } from '../../kernel/index.ts';
import type { Probe } from '../../lab/probes/probe.ts';
import type { TuningRequest } from '../../lab/tuning/tuning.ts';
import type { Draft } from '../games/screen.ts';
import { requestOf } from '../setup/draft.ts';
import { LINK_LIMITS } from '../setup/link.ts';

export const SEED = 'lab';
export const MOST_EFFORT = 3;

interface Asked {
  readonly request: SetupRequest;
  /** Each step up plays four times the games, and so halves the intervals. */
  readonly effort?: number;
}

export type SetupQuestion = Asked & { readonly kind: 'setup' };
export type TuningQuestion = Asked & TuningRequest & { readonly kind: 'tuning' };
export type ComparisonQuestion = Asked &
  (
    | { readonly kind: 'rule'; readonly rule: string }
    | { readonly kind: 'value'; readonly rule: string; readonly option: string; readonly value: unknown }
    | { readonly kind: 'sets'; readonly name: string; readonly other: SetupRequest }
  );
export type Question = SetupQuestion | ComparisonQuestion | TuningQuestion;

export interface AnswerProps<Kind extends Question = Question> {
  definition: GameDefinition;
  question: Kind;
  /** Puts values that were tried into the set-up. */
  onApply?: (options: OptionRequest) => void;
  /** Asks again in a mode and on a map where the rule can come up. */
  onElsewhere?: () => void;
}

/** What each kind of answer is given. Its question keeps its identity until it is another question. */
export interface RunningProps<Kind extends Question> extends AnswerProps<Kind> {
  probe: Probe | undefined;
  onEffort: (effort: number) => void;
}

const asked = { request: setupRequestSchema, effort: z.optional(z.int().check(z.gte(0), z.lte(MOST_EFFORT))) };
const name = z.string().check(z.maxLength(200));

export const questionSchema: z.ZodMiniType<Question> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('setup'), ...asked }),
  z.object({ kind: z.literal('rule'), ...asked, rule: name }),
  z.object({ kind: z.literal('value'), ...asked, rule: name, option: name, value: z.unknown() }),
  z.object({ kind: z.literal('sets'), ...asked, name, other: setupRequestSchema }),
  z.object({ kind: z.literal('tuning'), ...asked, vary: z.array(name), aim: name }),
]);

export const resultRoute = (game: string, question: Question): string =>
  `/result/${game}?of=${linkCode(JSON.stringify(question))}`;

/** What a link carries as `of`, or an `InputError` that begins with `subject`. */
export function readLinked<Value>(query: URLSearchParams, subject: Text, schema: z.ZodMiniType<Value>): Value {
  const file = fromLinkCode(query.get('of') ?? '', subject, LINK_LIMITS);
  return within(subject, () => parseWith(schema, readJson(file, LINK_LIMITS)));
}

/** A draft on the lab's seeds, with any `player` that is given in every seat. */
export function labRequest(definition: GameDefinition, draft: Draft, player?: Player): SetupRequest {
  const seats = draft.seats.map((seat) => ({ ...seat, player: player ?? seat.player }));
  return { ...requestOf(definition, { ...draft, seats }), seed: SEED };
}
