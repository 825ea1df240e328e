import type { DataRule } from '../../workshop/index.ts';
import { bookAt } from '../book/books.ts';
import type { AtTable } from './context.ts';

/** The rules of the table's book that are not in play, if this device has the book. */
export function spareRules({ snapshot, trackers }: AtTable): DataRule[] {
  const { book } = snapshot.view.world;
  const rules = (book && bookAt(book.id)?.rules) ?? [];
  return rules.filter(({ id, clauses }) => clauses.length > 0 && !trackers.some((tracker) => tracker.id === id));
}
