// The rulebooks kept on this device, each under its own id.
import { useMemo, useSyncExternalStore } from 'react';
import { makeBook, readBook, type Book, type Evening } from '../../companion/book/book.ts';
import { withEvening } from '../../companion/book/record.ts';
import { InputError } from '../../kernel/index.ts';
import { Drawer } from '../app/drawer.ts';
import { t } from '../app/language.ts';
import { messageOf } from '../ui/index.ts';

const drawer = new Drawer('overrule-book:');

/** An entry that is damaged, or from a later release. It stays until someone deletes it. */
export interface UnreadableBook {
  readonly id: string;
  readonly problem: string;
  readonly text: string;
}

export interface Books {
  /** In the order of their titles. */
  readonly books: readonly Book[];
  readonly unreadable: readonly UnreadableBook[];
}

/** A book is checked again only when its text has changed. */
const read = new Map<string, { readonly text: string; readonly entry: Book | UnreadableBook }>();

function entryOf(id: string, text: string): Book | UnreadableBook {
  const known = read.get(id);
  if (known?.text === text) return known.entry;
  let entry: Book | UnreadableBook;
  try {
    entry = readBook(text);
  } catch (error) {
    entry = { id, problem: messageOf(error), text };
  }
  read.set(id, { text, entry });
  return entry;
}

export function bookAt(id: string): Book | undefined {
  const text = drawer.get(id);
  const entry = text === undefined ? undefined : entryOf(id, text);
  return entry && 'rules' in entry ? entry : undefined;
}

/** Keeps a book in place of the one with its id. Throws an `InputError` if the browser will not keep it. */
export function keepBook(book: Book): void {
  drawer.set(book.id, JSON.stringify(book));
}

/** Changes the rules of a book as it now stands. Throws an `InputError` if it is gone, or cannot be kept. */
export function changeRules(id: string, change: (rules: Book['rules']) => Book['rules']): void {
  const book = bookAt(id);
  if (!book) throw new InputError(t('This device does not have that book. Ask whoever has it to send it.'));
  keepBook(makeBook({ ...book, rules: change(book.rules) }));
}

/** Deletes a book, and returns what puts it back. */
export function dropBook(id: string): () => void {
  const text = drawer.get(id);
  drawer.set(id, undefined);
  return () => drawer.set(id, text);
}

/** Adds an evening to a book that this device has, in place of any earlier record of the same evening. */
export function recordEvening(id: string, evening: Evening): void {
  const book = bookAt(id);
  if (book) keepBook({ ...book, evenings: withEvening(book.evenings, evening) });
}

export const onBooksChange: (listener: () => void) => () => void = drawer.subscribe;

/** The books, as they change in this tab and in others. */
export function useBooks(): Books {
  const stored = useSyncExternalStore(drawer.subscribe, () => JSON.stringify(drawer.entries()));
  return useMemo(() => {
    const entries = (JSON.parse(stored) as [string, string][]).map(([id, text]) => entryOf(id, text));
    return {
      books: entries.filter((entry) => 'rules' in entry).sort((a, b) => a.title.localeCompare(b.title)),
      unreadable: entries.filter((entry) => 'problem' in entry),
    };
  }, [stored]);
}
