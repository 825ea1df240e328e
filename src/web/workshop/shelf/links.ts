// The routes to and from the shelf. Those that take a rule set carry it inside them.
import { ruleSetCode, type RuleSetFile } from '../../../kernel/index.ts';
import type { DataRule } from '../../../workshop/language/terms.ts';

/** The rule set that is one rule, with its default options. */
export function setOfRule(rule: DataRule): RuleSetFile {
  return { game: rule.game, mode: rule.modes?.[0], rules: { [rule.id]: {} }, own: [rule] };
}

/** The page that shows a friend what the rules say. */
export const sharedRoute = (set: RuleSetFile): string => `/shared/${set.game}?rules=${ruleSetCode(set)}`;

/** The set-up page, with these rules on and no others. */
export const setUpRoute = (set: RuleSetFile): string => `/new/${set.game}?rules=${ruleSetCode(set)}`;

/** Starts a game against bots at once. */
export const playRoute = (set: RuleSetFile): string => `/start/${set.game}?rules=${ruleSetCode(set)}`;

export const newRuleRoute = (game: string): string => `/workshop/${game}/new`;

/** The builder, on a copy of a rule that is built in or in the gallery. */
export const remixRoute = (game: string, id: string): string => `${newRuleRoute(game)}?remix=${id}`;

export const editRoute = (game: string, key: string): string => `/workshop/${game}/rule/${key}`;

export const editSetRoute = (game: string, key: string): string => `/workshop/${game}/set/${key}`;
