// A person's choice of house rules, and its forms as a rule set and as a link.
import {
  BASE,
  definitionFor,
  equal,
  findRule,
  isRuleSetCode,
  readNumbers,
  readOptions,
  rulesAsked,
  ruleSetCode,
  ruleSetFromCode,
  selectRules,
  switchesOf,
  withOwnRules,
  withSettings,
} from '../../kernel/index.ts';
import type { GameDefinition, OptionRequest, RuleData, RuleInfo, RuleSet, RuleSetFile } from '../../kernel/index.ts';
import type { RuleChoice } from '../games/screen.ts';

/** Whether it is one of the game's own house rules. In the app no other is on until someone turns it on. */
export const isBuiltIn = ({ data, isPlugin }: RuleInfo): boolean => !data && !isPlugin;

/** The ids that are ticked, whether or not they fit the mode. */
export function tickedIn(game: GameDefinition, { rules: selection }: Pick<RuleChoice, 'rules'>): readonly string[] {
  if (selection === 'all') return game.rules.filter(isBuiltIn).map(({ id }) => id);
  return selection === 'none' ? [] : selection;
}

/** What a choice comes to in a mode: the rules that are on, and only their options. A game can be set up from it. */
export function effectiveChoice(
  game: GameDefinition,
  mode: string,
  choice: RuleChoice,
): { rules: string[]; options: OptionRequest; own?: RuleData[] } {
  const { rules } = withOwnRules(game, choice.own);
  const on = switchesOf(rules, mode, tickedIn(game, choice)).flatMap(({ id, on }) => (on ? [id] : []));
  const own = rules.flatMap(({ id, data }) => (data && on.includes(id) ? [data] : []));
  const options = Object.entries(choice.options).filter(([id]) => id === BASE || on.includes(id));
  return { rules: on, options: Object.fromEntries(options), ...(own.length > 0 && { own }) };
}

/** The rule set that a choice comes to in a mode, with a value for every option. */
export function ruleSetOf(game: GameDefinition, mode: string, choice: RuleChoice): RuleSetFile {
  const { rules, options, own } = effectiveChoice(game, mode, choice);
  const base = readNumbers(game.numbers, options[BASE]);
  return { game: game.id, mode, rules: selectRules(withOwnRules(game, own).rules, mode, rules, options), base, own };
}

/** The choice that a rule set or a room makes. */
export function choiceOfSet(set: Pick<RuleSetFile, 'rules' | 'base' | 'own'>): RuleChoice {
  return { ...rulesAsked(set), origins: undefined };
}

/** The same rule set without the options that are at their defaults, to keep a link short. */
export function briefly(game: GameDefinition, set: RuleSetFile): RuleSetFile {
  const { rules } = withOwnRules(game, set.own);
  const changed = Object.entries(set.rules).map(([id, values]) => {
    const { options } = findRule(rules, id);
    return [id, Object.fromEntries(Object.entries(values).filter(([name, is]) => !equal(is, options[name]?.default)))];
  });
  return { ...set, rules: Object.fromEntries(changed) as RuleSet };
}

/** A query in the words of the command line, `mode=teams&rules=a,b&set=a.size=3`, or with data rules a code. */
export function queryOfSet(game: GameDefinition, whole: RuleSetFile): string {
  const set = briefly(game, whole);
  if (set.own) return `rules=${ruleSetCode(set)}`;
  const settings = Object.entries({ ...set.rules, [BASE]: set.base ?? {} }).flatMap(([id, values]) =>
    Object.entries(values).map(([name, value]) => `set=${id}.${name}=${encodeURIComponent(String(value))}`),
  );
  return [`mode=${set.mode}`, `rules=${Object.keys(set.rules).join(',') || 'none'}`, ...settings].join('&');
}

/** The choice that a link carries, if it has one, and any mode in its code. Throws an `InputError` if it is bad. */
export function choiceOfQuery(
  game: GameDefinition,
  query: URLSearchParams,
): (RuleChoice & { readonly mode?: string }) | undefined {
  if (!query.has('rules') && !query.has('set')) return undefined;
  const given = (query.get('rules') ?? 'all').trim();
  const set = isRuleSetCode(given) ? ruleSetFromCode(given, game) : undefined;
  const choice = set ? choiceOfSet(set) : choiceOfList(game, given.toLowerCase());
  const options = checkedOptions(withOwnRules(game, choice.own), withSettings(choice.options, query.getAll('set')));
  return { ...choice, options, ...(set?.mode !== undefined && { mode: set.mode }) };
}

function choiceOfList(game: GameDefinition, list: string): RuleChoice {
  if (list === 'all' || list === 'none') return { ...choiceOfSet({ rules: {} }), rules: list };
  const names = list.split(',').filter((name) => name.trim() !== '');
  const { rules } = definitionFor(game, { rules: names });
  const named = names.map((name) => findRule(rules, name));
  const own = [...new Set(named.flatMap(({ data, isPlugin }) => (data && !isPlugin ? [data] : [])))];
  return { rules: named.map(({ id }) => id), options: {}, own: own.length > 0 ? own : undefined, origins: undefined };
}

function checkedOptions({ rules, numbers }: GameDefinition, options: OptionRequest): OptionRequest {
  const checked = Object.entries(options).map(([name, values]) => {
    if (name === BASE) return [BASE, readNumbers(numbers, values)] as const;
    const rule = findRule(rules, name);
    return [rule.id, readOptions(rule, values)] as const;
  });
  return Object.fromEntries(checked);
}
