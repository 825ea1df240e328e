// Every house rule that this device can offer for a game, each once and under an id of its own.
import {
  InputError,
  isSameRule,
  MOST_OWN_RULES,
  msg,
  withFreeId,
  withOwnRules,
  type Text,
} from '../../kernel/index.ts';
import type { GameDefinition, Rule, RuleData } from '../../kernel/index.ts';
import { inWords } from '../app/language.ts';
import type { RuleChoice } from '../games/screen.ts';
import { editRoute, remixRoute } from '../workshop/shelf/links.ts';
import type { Shelf } from '../workshop/shelf/shelf.ts';

/** The headings, in the order that they are shown. */
export const GROUPS = {
  carried: msg('From the workshop'),
  shelf: msg('Your rules'),
  'built-in': msg('House rules'),
  'plug-in': msg('Plug-ins'),
  gallery: msg('From the gallery'),
} as const satisfies Record<string, Text>;
export type Group = keyof typeof GROUPS;

export interface Listed {
  readonly rule: Rule;
  readonly group: Group;
  /** The route on which the builder opens it, if it is somewhere that the builder can find. */
  readonly builder?: string;
}

/** The rules of `game` keep their ids. One from the gallery or the shelf gets a new id if its own is taken. */
export function catalogueOf(game: GameDefinition, shelf: Shelf): Listed[] {
  const listed = game.rules.map((rule): Listed => {
    const group = rule.isPlugin ? 'plug-in' : rule.data ? 'carried' : 'built-in';
    return { rule, group, builder: rule.remix && remixRoute(game.id, rule.id) };
  });
  const add = (given: RuleData, group: Group, builder: string): void => {
    const data = checked(game, given);
    if (!data) return;
    const rules = listed.map(({ rule }) => rule);
    const at = rules.findIndex((rule) => rule.data && isSameRule(rule.data, data));
    const rule = rules[at] ?? game.workshop?.compile(withFreeId(data, rules));
    // It takes its own place in the group, so that a switch does not move when it is turned on.
    if (at >= 0) listed.splice(at, 1);
    if (rule) listed.push({ rule, group, builder });
  };
  for (const data of game.workshop?.gallery ?? []) add(data, 'gallery', remixRoute(game.id, data.id));
  for (const { key, file } of shelf.rules) if (file.game === game.id) add(file, 'shelf', editRoute(game.id, key));
  return listed;
}

/** A rule as the game keeps it. Throws an `InputError` if the game could not play it. */
export function checkedRule(game: GameDefinition, given: RuleData): RuleData {
  const data = game.workshop?.compile(given).data ?? given;
  withOwnRules(game, [withFreeId(data, game.rules)]);
  return data;
}

/** The same, or nothing for a rule that the game could not play. */
export function checked(game: GameDefinition, given: RuleData): RuleData | undefined {
  try {
    return checkedRule(game, given);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A choice that carries the data rules which it has ticked, and any that could not be found again if it let them go. */
export function carrying(listed: readonly Listed[], { rules, options, origins }: RuleChoice): RuleChoice {
  const movable = listed.filter(({ rule }) => rule.data && !rule.isPlugin);
  const ticked = movable.filter(({ rule }) => typeof rules === 'object' && rules.includes(rule.id));
  const spare = movable.filter((each) => each.group === 'carried' && !ticked.includes(each));
  const kept = [...ticked, ...spare].slice(0, MOST_OWN_RULES);
  const own = movable.flatMap((each) => (kept.includes(each) ? (each.rule.data ?? []) : []));
  // An id that is let go may next be another rule's, so its options go too.
  const gone = movable.filter((each) => !kept.includes(each)).map(({ rule }) => rule.id);
  const left = Object.entries(options).filter(([id]) => !gone.includes(id));
  return { rules, options: Object.fromEntries(left), own: own.length > 0 ? own : undefined, origins };
}

/** The groups that have anything in them, each with its heading. */
export function inGroups<V extends Pick<Listed, 'group'>>(items: readonly V[]): [heading: string, items: V[]][] {
  return Object.entries(GROUPS)
    .map(([group, heading]): [string, V[]] => [inWords(heading), items.filter((item) => item.group === group)])
    .filter(([, members]) => members.length > 0);
}
