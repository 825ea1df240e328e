import { sum } from '../../kernel/index.ts';
import { isPlural, nounOf, type Dialect } from './dialect.ts';
import { wordOf } from './scope.ts';
import { itemsOf, termOf, type Filling } from './terms.ts';

/** The most steps that working a term out can take. Effects inside it are left out, since play counts those. */
export function costOf(dialect: Dialect, filling: Filling): number {
  if (typeof filling === 'number') return 1;
  const { kind, blanks, cost } = wordOf(dialect, filling);
  const mostOf = (noun: string): number => nounOf(dialect, noun)?.most ?? 1;
  const inner = Object.entries(blanks).map(([name, blank]) => {
    if (blank.type !== 'term' || blank.kind === 'effect') return 0;
    const once = sum(itemsOf(termOf(filling)[name]).map((item) => costOf(dialect, item)));
    return once * (blank.loops ? mostOf(blank.loops) : 1);
  });
  return (cost ?? (isPlural(dialect, kind) ? mostOf(kind) : 1)) + sum(inner);
}
