// The state of rules that the bot has never seen, as named numbers from one seat's side.
import { english, equal, type Edition, type Game, type GameTypes, type Seat, type Text } from '../../kernel/index.ts';
import type { DataRuleView } from '../../workshop/index.ts';
import { strangersIn } from './strangers.ts';

export type Measures = Map<string, number>;
/** Each rule's state, by its id. */
export type RuleStates = Readonly<Record<string, unknown>>;

type Fields = Readonly<Record<string, unknown>>;

export function statesOf<T extends GameTypes>(game: Game<T>): RuleStates {
  return Object.fromEntries(strangersIn(game.edition).rules.map((rule) => [rule.id, game.context(rule).state]));
}

/** The unfamiliar rules whose states differ between two games. */
export function changedRules<T extends GameTypes>(a: Game<T>, b: Game<T>): Edition<T>['rules'] {
  return strangersIn(a.edition).rules.filter((rule) => !equal(a.context(rule).state, b.context(rule).state));
}

class Sheet {
  readonly measures: Measures = new Map();

  constructor(private readonly seat: Seat) {}

  /** A number counts towards a total, and once more by itself where it is kept under the seat's own index. */
  add(name: string, amount: number, index: number | undefined): void {
    if (amount === 0) return;
    this.measures.set(name, (this.measures.get(name) ?? 0) + amount);
    if (index === this.seat) this.add(`${name}, own`, amount, undefined);
  }

  /**
   * Plain data says nothing of its meaning, so this goes by how it `began`. An array that began empty is a list of
   * things, and any other is a table. A number that began as `null` names something, and any other is an amount.
   */
  read(name: string, value: unknown, began: unknown, index?: number): void {
    if (typeof value === 'string') this.add(`${name} is ${value}`, 1, index);
    else if (typeof value === 'number' && began === null) this.add(`${name} is set`, 1, index ?? value);
    else if (typeof value === 'number' || typeof value === 'boolean') this.add(name, Number(value), index);
    else if (Array.isArray(value) && !(Array.isArray(began) && began.length > 0)) {
      for (const item of value) this.add(`${name} holds`, 1, index ?? holderOf(item));
    } else if (value instanceof Object) {
      for (const [key, part] of Object.entries(value)) {
        const before = (began as Fields | null | undefined)?.[key];
        if (Number.isInteger(Number(key))) this.read(name, part, before, index ?? Number(key));
        else this.read(`${name}.${key}`, part, before, index);
      }
    }
  }
}

function holderOf(item: unknown): number | undefined {
  const holder = item instanceof Object ? (item as Fields).seat : item;
  return typeof holder === 'number' ? holder : undefined;
}

/** It reads secrets too, so a bot measures only games that it has imagined. */
export function measuresOf<T extends GameTypes>(
  game: Game<T>,
  seat: Seat,
  opening: RuleStates = {},
  rules: Edition<T>['rules'] = strangersIn(game.edition).rules,
): Measures {
  const sheet = new Sheet(seat);
  const { data } = strangersIn(game.edition);
  for (const rule of rules) {
    const context = game.context(rule);
    if (data.has(rule.id)) {
      const { tallies } = rule.code.view?.(context, 'all') as DataRuleView<Text>;
      for (const tally of tallies) sheet.add(`${rule.id}.${english(tally.name)}`, tally.value ?? 0, tally.seat);
    } else sheet.read(rule.id, context.state, opening[rule.id]);
  }
  return sheet.measures;
}

export function changeIn(before: Measures, after: Measures): Measures {
  const change = new Map(after);
  for (const [name, amount] of before) change.set(name, (after.get(name) ?? 0) - amount);
  for (const [name, amount] of change) if (amount === 0) change.delete(name);
  return change;
}

export function weighted(measures: Measures, weights: ReadonlyMap<string, number>): number {
  let total = 0;
  for (const [name, amount] of measures) total += amount * (weights.get(name) ?? 0);
  return total;
}
