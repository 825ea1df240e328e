import { didYouMean, findName, InputError, within } from '../files/input-error.ts';
import { quote } from '../files/text.ts';
import { readOption, type OptionValues } from '../parts/option.ts';
import type { RuleInfo } from '../parts/rule.ts';
import { listed, msg, type Text } from '../text/message.ts';
import { BASE } from './registry.ts';
import type { Tuning } from './tuning.ts';

/** `all` means all that fit the mode. */
export type RuleSelection = 'all' | 'none' | readonly string[];

/** Option values by rule and then by option, not yet checked. */
export type OptionRequest = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** The rules that are on, each with a value for every one of its options. */
export type RuleSet = Readonly<Record<string, OptionValues>>;

export interface Switch {
  readonly id: string;
  /** Its effective value. */
  readonly on: boolean;
  /** Why it cannot be changed, if it cannot. */
  readonly locked?: Text;
}

/** Stands for a mode where there is no one game, as for a printed kit. Every rule fits it. */
export const ANY_MODE = 'any';

export function fitsMode(rule: Pick<RuleInfo, 'modes'>, mode: string): boolean {
  return mode === ANY_MODE || (rule.modes?.includes(mode) ?? true);
}

export function findRule<R extends Pick<RuleInfo, 'id'>>(rules: readonly R[], name: string): R {
  const wanted = name.trim().toLowerCase();
  const found = rules.find(({ id }) => id.toLowerCase() === wanted);
  if (found) return found;
  const hint = didYouMean(
    name,
    rules.map(({ id }) => id),
  );
  throw new InputError(
    msg("Unknown house rule {name}. {hint} If it is a plug-in's, load that with --plugin.", {
      name: quote(name),
      hint,
    }),
  );
}

/** These ids and all that they need, directly or not. */
function withNeeds(rules: readonly RuleInfo[], ids: readonly string[]): Set<string> {
  const on = new Set(ids);
  for (const id of on) for (const need of findRule(rules, id).needs) on.add(need);
  return on;
}

/** The ids among `ids` that are this rule or need it: those that go off when it does. */
export function dependentsOf(rules: readonly RuleInfo[], ids: readonly string[], id: string): string[] {
  return ids.filter((each) => withNeeds(rules, [each]).has(id));
}

function misfit(rules: readonly RuleInfo[], id: string, mode: string): RuleInfo | undefined {
  return [...withNeeds(rules, [id])].map((each) => findRule(rules, each)).find((rule) => !fitsMode(rule, mode));
}

/** The state of every switch, when a person has ticked `wanted`. Those that do not fit the mode are off. */
export function switchesOf(
  rules: readonly RuleInfo[],
  mode: string,
  wanted: readonly string[],
  titleOf = (mode: string): Text => mode,
): Switch[] {
  const fitting = rules.filter(({ id }) => wanted.includes(id) && !misfit(rules, id, mode)).map(({ id }) => id);
  const on = withNeeds(rules, fitting);
  return rules.map(({ id }) => {
    const modes = misfit(rules, id, mode)?.modes;
    if (modes) return { id, on: false, locked: msg('Only in {modes}.', { modes: listed(modes.map(titleOf), 'or') }) };
    const needers = rules.filter((other) => on.has(other.id) && other.needs.includes(id)).map(({ title }) => title);
    return {
      id,
      on: on.has(id),
      locked: needers.length > 0 ? msg('Needed by {rules}.', { rules: needers }) : undefined,
    };
  });
}

/** Checks a choice of rules and options, turns on what they need, and fills in defaults. It leaves the base numbers be. */
export function selectRules(
  rules: readonly RuleInfo[],
  mode: string,
  selection: RuleSelection = 'all',
  options: OptionRequest = {},
  tuning?: Tuning,
): RuleSet {
  const on = withNeeds(rules, selectedIds(rules, mode, selection));
  const requested = new Map<string, OptionRequest[string]>();
  for (const [name, values] of Object.entries(options)) {
    if (name === BASE) continue;
    const { id } = findRule(rules, name);
    if (!on.has(id)) throw new InputError(msg('An option of "{id}" is set, but that rule is off.', { id }));
    requested.set(id, { ...requested.get(id), ...values });
  }
  return Object.fromEntries(
    rules.filter(({ id }) => on.has(id)).map((rule) => [rule.id, readOptions(rule, requested.get(rule.id), tuning)]),
  );
}

function selectedIds(rules: readonly RuleInfo[], mode: string, selection: RuleSelection): string[] {
  if (selection === 'none') return [];
  if (selection === 'all') return rules.map(({ id }) => id).filter((id) => !misfit(rules, id, mode));
  return selection.map((name) => {
    const { id } = findRule(rules, name);
    const modes = misfit(rules, id, mode)?.modes;
    if (!modes) return id;
    throw new InputError(
      msg('The rule "{id}" is only for {modes}, and the mode is {mode}.', { id, modes: listed(modes, 'or'), mode }),
    );
  });
}

/** Adds settings, each typed as `rule.option=value`, to some options. A later one counts for more. */
export function withSettings(options: OptionRequest, settings: readonly string[]): OptionRequest {
  return settings.reduce((all, setting) => {
    const [, name, option, value] = /^\s*([^.=\s]+)\.([^=\s]+)\s*=(.*)$/s.exec(setting) ?? [];
    if (!name || !option)
      throw new InputError(msg('{found} should have the form rule.option=value.', { found: quote(setting) }));
    const rule = name.toLowerCase();
    return { ...all, [rule]: { ...all[rule], [option]: value } };
  }, options);
}

/** A value for each of a rule's options: the one given, once checked, or the tuning's. */
export function readOptions(rule: RuleInfo, given: OptionRequest[string] = {}, tuning?: Tuning): OptionValues {
  const names = Object.keys(rule.options);
  const values = new Map(
    Object.entries(given).map(([name, value]) => [within(rule.id, () => findName('option', name, names)), value]),
  );
  return Object.fromEntries(
    Object.entries(rule.options).map(([name, spec]) => [
      name,
      values.has(name)
        ? within(`${rule.id}.${name}`, () => readOption(spec, values.get(name)))
        : ((tuning === 'classic' ? spec.classic : undefined) ?? spec.default),
    ]),
  );
}
