// What a book's evenings say of its rules and its players.
import { groupBy, sum } from '../../kernel/index.ts';
import { BOOK_LIMITS, type Book, type Evening } from './book.ts';

export interface RuleRecord {
  readonly played: number;
  readonly up: number;
  readonly down: number;
}

/** By id, for the rules that have been played. */
export function recordOfRules({ evenings }: Pick<Book, 'evenings'>): Map<string, RuleRecord> {
  const played = groupBy(
    evenings.flatMap(({ rules }) => Object.entries(rules)),
    ([id]) => id,
  );
  return new Map(
    [...played].map(([id, all]) => [
      id,
      { played: all.length, up: sum(all.map(([, { up }]) => up)), down: sum(all.map(([, { down }]) => down)) },
    ]),
  );
}

/** The record with one more evening, in place of any earlier record of the same. The oldest give way. */
export function withEvening(evenings: readonly Evening[], evening: Evening): Evening[] {
  return [...evenings.filter(({ id }) => id !== evening.id), evening].slice(-BOOK_LIMITS.evenings);
}

/** A book that has come from elsewhere, with the evenings of this device's copy too. */
export function withEvenings(book: Book, own: Pick<Book, 'evenings'>, most: number): Book {
  const byId = new Map([...book.evenings, ...own.evenings].map((evening) => [evening.id, evening]));
  return { ...book, evenings: [...byId.values()].sort((a, b) => a.at - b.at).slice(-most) };
}
