import type { GameEvent, LogEntry, RuleInfo } from '../../kernel/index.ts';

const MOST_SHOWN = 6;

/**
 * A roll that came to nothing is no use of a rule. Nor is a piece that a built-in rule only put on the board, but a data
 * rule may do nothing else.
 */
const isUse = ({ type, data }: GameEvent, rule: Pick<RuleInfo, 'data'>): boolean =>
  type !== 'roll' && ('seat' in data || rule.data !== undefined);

/** The rules that players used or suffered, each with the number of choices in which they did, the highest first. */
export function busiestRules(
  rules: readonly Pick<RuleInfo, 'id' | 'title' | 'data'>[],
  log: readonly LogEntry[],
): { title: string; count: number }[] {
  const usesOf = (rule: (typeof rules)[number]): number =>
    log.slice(1).filter(({ events }) => events.some((event) => event.rules?.includes(rule.id) && isUse(event, rule)))
      .length;
  return rules
    .map((rule) => ({ title: rule.title, count: usesOf(rule) }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_SHOWN);
}
