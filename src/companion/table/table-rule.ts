import { describeRule, equal, unworded, worded } from '../../kernel/index.ts';
import type { Option, OptionValue, OptionValues, RuleInfo } from '../../kernel/index.ts';

type Names = Readonly<Record<string, string>>;

function renamed(value: OptionValue, names: Names): OptionValue {
  if (typeof value === 'object') return value.map((each) => names[each] ?? each);
  return typeof value === 'string' ? (names[value] ?? value) : value;
}

function namesOf({ table }: RuleInfo, option: string): Names {
  const changes = table?.options?.[option];
  return (changes && changes.values) || {};
}

function optionAtTable(rule: RuleInfo, name: string, option: Option): Option | undefined {
  const changes = rule.table?.options?.[name] ?? {};
  if (!changes) return undefined;
  const names = namesOf(rule, name);
  return {
    ...option,
    ...('values' in option && { values: option.values.map((each) => names[each] ?? each) }),
    label: changes.label ?? option.label,
    default: renamed(changes.default ?? option.default, names),
    classic: option.classic === undefined ? undefined : renamed(option.classic, names),
  };
}

/** One of our games' rules as a real table reads it, with the table's values for its options. */
export function ruleAtTable(rule: RuleInfo, values?: OptionValues, mode?: string): RuleInfo {
  const { id, game, title, credit, sourceHeading, needs, modes, features } = rule;
  const { text, rulings, table } = unworded(rule) as RuleInfo;
  const options = Object.entries(rule.options).flatMap(([name, own]) => {
    const option = optionAtTable(rule, name, own);
    return option ? [[name, option] as const] : [];
  });
  const read = {
    ...{ id, game, credit, sourceHeading, needs, modes, features },
    title: table?.title ?? title,
    text: table?.text ?? text,
    rulings: table?.rulings ?? rulings,
    options: Object.fromEntries(options),
  };
  return describeRule(worded(read), values, mode);
}

function renameValues(values: OptionValues, names: (option: string) => Names): OptionValues {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, renamed(value, names(name))]));
}

/** The values of a rule's options, by the names that a table has for them. */
export function valuesAtTable(rule: RuleInfo, values: OptionValues): OptionValues {
  return renameValues(values, (option) => namesOf(rule, option));
}

/** The reverse of `valuesAtTable`. */
export function valuesInGame(rule: RuleInfo, values: OptionValues): OptionValues {
  return renameValues(values, (option) =>
    Object.fromEntries(Object.entries(namesOf(rule, option)).map(([ours, theirs]) => [theirs, ours])),
  );
}

/** The options that a rule's text does not already give: all of a group's own rule, and those changed of any other. */
export function optionsWorthSaying({ options, data }: RuleInfo, values: OptionValues = {}): RuleInfo['options'] {
  const isChanged = ([name, option]: [string, Option]): boolean =>
    !equal(values[name] ?? option.default, option.default);
  return data ? options : Object.fromEntries(Object.entries(options).filter(isChanged));
}
