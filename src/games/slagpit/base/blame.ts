// Look-up tables outlive the moment at which a hook was asked, so they remember which rule gave each answer, and the
// rule is counted as fired only when that answer matters.
import type { ArgsOf, Modifier, ValueOf, Work } from '../../../kernel/index.ts';
import type { Bout, Slagpit } from './kit.ts';

export interface Traced<Value> {
  readonly value: Value;
  /** The last rule to change the value. */
  readonly rule: string | undefined;
}

/** Like `game.modify`, but it names the rule at work and does not count it. */
export function trace<M extends Modifier<Slagpit>>(
  game: Bout,
  hook: M,
  value: ValueOf<Slagpit, M>,
  args: ArgsOf<Slagpit, M>,
): Traced<ValueOf<Slagpit, M>> {
  let changer: string | undefined;
  for (const { rule, run } of game.edition.modifiers.get(hook) ?? []) {
    const changed = run(value, args, game.context(rule)) as ValueOf<Slagpit, M>;
    if (changed !== value) changer = rule.id;
    value = changed;
  }
  return { value, rule: changer };
}

export function blame(game: Bout, rule: string | undefined): void {
  if (rule !== undefined) game.fire(game.edition.rule(rule));
}

/** Counts a rule as fired, and has the events of the work name it. */
export function becauseOf<R>(game: Bout, rule: string | undefined, work: Work<R>): Work<R> {
  if (rule === undefined) return work;
  blame(game, rule);
  work.rules = [rule];
  return work;
}

/** Counts a rule as fired, and has the events of the deed name it. */
export function onBehalfOf(game: Bout, rule: string | undefined, deed: () => void): void {
  if (rule === undefined) deed();
  else game.actAs(game.edition.rule(rule), deed);
}
