import * as z from 'zod/mini';
import { clone } from '../data/json.ts';
import type { Schema } from '../files/schema.ts';
import type { OptionValues } from '../parts/option.ts';
import { ASK_ME, type Blocked, type Timer } from '../parts/question.ts';
import type { Marker } from '../parts/rule.ts';
import {
  sees,
  type Choice,
  type GameTypes,
  type Player,
  type Preview,
  type Seat,
  type Viewer,
} from '../parts/types.ts';
import type { NumberValues } from '../setup/base-numbers.ts';
import { msg, type Text } from '../text/message.ts';
import { reworded, worded, type HasMessages, type Worded } from '../text/worded.ts';
import { questionOf, type Decision } from './decision.ts';
import type { Game } from './game.ts';
import type { Outcome } from './state.ts';

export interface Offer<T extends GameTypes = GameTypes> {
  readonly choice: Choice;
  readonly preview: Worded<T['preview']> & Preview;
}

/** What everyone may know of a decision. */
export interface Waiting {
  readonly id: number;
  readonly seat: Seat;
  readonly timer?: Timer;
}

export interface DecisionView<T extends GameTypes = GameTypes> extends Waiting {
  readonly kind: string;
  readonly prompt: string;
  readonly default: Choice;
  /** The legal choices; none where the decision takes a typed value. */
  readonly offers: readonly Offer<T>[];
  readonly blocked: readonly Blocked[];
  /** The JSON Schema of the typed value, where the decision takes one. */
  readonly schema?: object;
}

export interface OrderView<Words extends Text = string> {
  readonly question: string;
  readonly label: Words;
  readonly policy: string;
  readonly policies: readonly { readonly id: string; readonly label: Words }[];
}

/** All that one viewer may know of a game, as plain JSON that shares nothing with it. */
export interface View<T extends GameTypes = GameTypes> extends HasMessages {
  readonly game: string;
  readonly mode: string;
  readonly viewer: Viewer;
  readonly round: number;
  readonly seats: readonly { readonly name: string; readonly player: Player; readonly conceded: boolean }[];
  readonly world: Worded<T['view']>;
  /** The rules that are on, each with its options and what the viewer sees of its state. */
  readonly rules: Readonly<Record<string, { readonly options: OptionValues; readonly state?: unknown }>>;
  /** The base numbers that have been changed, if any have. */
  readonly numbers?: NumberValues;
  /** Absent if it is standard. */
  readonly tuning?: 'classic';
  readonly markers: readonly (Marker<T['place']> & { readonly rule: string })[];
  /** Every open decision, whoever's it is. */
  readonly waiting: readonly Waiting[];
  /** The viewer's own open decisions. */
  readonly decisions: readonly DecisionView<T>[];
  /** The viewer's own standing orders. */
  readonly orders: readonly OrderView[];
  readonly outcome: Outcome | null;
}

/** With `decisions: false` it leaves out the decisions and their previews, as a replay may. */
export function viewOf<T extends GameTypes>(game: Game<T>, viewer: Viewer, { decisions = true } = {}): View<T> {
  return clone(borrowView(game, viewer, decisions));
}

/** A view that shares objects with the game, for a host that writes it out before the game goes on. */
export function borrowView<T extends GameTypes>(game: Game<T>, viewer: Viewer, decisions = true): View<T> {
  const { definition } = game.edition;
  const { rules, markers } = shownByRules(game, viewer);
  const open = decisions ? game.decisions : [];
  const { outcome, ending } = game.state;
  const view = {
    game: definition.id,
    mode: game.mode,
    viewer,
    round: definition.round(game),
    seats: game.seats.map((seat) => {
      const { player, conceded } = game.seat(seat);
      return { name: game.name(seat), player, conceded };
    }),
    world: definition.view(game, viewer),
    rules,
    numbers: game.edition.numbers,
    tuning: game.edition.isClassic ? 'classic' : undefined,
    markers,
    waiting: open.map((decision) => waitingOn(game, decision)),
    decisions: open.filter(({ seat }) => sees(viewer, seat)).map((decision) => describeDecision(game, decision)),
    orders: typeof viewer === 'number' ? ordersOf(game, viewer) : [],
    outcome: outcome && { ...outcome, reason: ending ?? outcome.reason },
  };
  return worded(reworded(view, game.edition.wordings)) as View<T>;
}

function shownByRules<T extends GameTypes>(game: Game<T>, viewer: Viewer): { rules: View['rules']; markers: object[] } {
  const rules: Record<string, View['rules'][string]> = {};
  const markers: object[] = [];
  for (const rule of game.edition.rules) {
    const { id, options, code } = rule;
    rules[id] = { options, state: code.view?.(game.context(rule), viewer) };
    for (const marker of code.markers?.(game.context(rule), viewer) ?? []) markers.push({ rule: id, ...marker });
  }
  return { rules, markers };
}

export function waitingOn<T extends GameTypes>(game: Game<T>, { id, seat, kind, fields }: Decision): Waiting {
  return { id, seat, timer: questionOf(game, kind).timer?.(game, fields) };
}

function describeDecision<T extends GameTypes>(
  game: Game<T>,
  decision: Decision,
): Partial<Record<keyof DecisionView, unknown>> {
  const { kind, fields, choices = [] } = decision;
  const question = questionOf(game, kind);
  const shared = {
    kind,
    prompt: question.prompt(game, fields),
    default: decision.default,
    ...waitingOn(game, decision),
  };
  if ('schema' in question) {
    return { offers: [], blocked: [], schema: jsonSchemaOf(question.schema(game, fields)), ...shared };
  }
  const offers = choices.map((choice) => ({ choice, preview: question.describe(game, fields, choice) }));
  return { offers, blocked: question.blocked?.(game, fields) ?? [], ...shared };
}

const jsonSchemas = new WeakMap<Schema<Choice>, object>();

function jsonSchemaOf(schema: Schema<Choice>): object {
  const described = jsonSchemas.get(schema) ?? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  jsonSchemas.set(schema, described);
  return described;
}

function ordersOf<T extends GameTypes>(game: Game<T>, seat: Seat): OrderView<Text>[] {
  const views: OrderView<Text>[] = [];
  for (const { kind, question } of game.edition.runners.values()) {
    if (!question || 'schema' in question || !question.orders) continue;
    const policies = Object.entries(question.orders.policies).map(([id, { label }]) => ({ id, label }));
    const policy = game.seat(seat).orders[kind] ?? policies[0]?.id ?? ASK_ME;
    policies.push({ id: ASK_ME, label: msg('Ask me each time') });
    views.push({ question: kind, label: question.orders.label, policy, policies });
  }
  return views;
}
