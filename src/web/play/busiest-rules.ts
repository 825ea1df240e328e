import type { GameEvent, LogEntry, RuleInfo } from '../../kernel/index.ts';

const MOST_SHOWN = 6;

/** A roll that came to nothing, or a piece that was only put on the board, is no use of a rule. */
const touchesPlayer = ({ type, data }: GameEvent): boolean => type !== 'roll' && 'seat' in data;

/** The rules that players used or suffered, each with the number of choices in which they did, the highest first. */
export function busiestRules(
  rules: readonly Pick<RuleInfo, 'id' | 'title'>[],
  log: readonly LogEntry[],
): { title: string; count: number }[] {
  const uses = log
    .slice(1)
    .flatMap(({ events }) => [...new Set(events.filter(touchesPlayer).flatMap((event) => event.rules ?? []))]);
  return rules
    .map(({ id, title }) => ({ title, count: uses.filter((use) => use === id).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_SHOWN);
}
