// Routes that carry their rules inside them.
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
