// A group's evenings: what a table is told of the last, and how its own is kept. A book keeps those played with it.
import { useEffect } from 'react';
import * as z from 'zod/mini';
import { eveningSchema, type Evening } from '../../companion/book/book.ts';
import { recordOfRules, withEvening } from '../../companion/book/record.ts';
import type { Past, TableTypes, TableView, Tracker } from '../../companion/index.ts';
import { hash, must, type RuleInfo, type View } from '../../kernel/index.ts';
import { remembered } from '../app/remembered.ts';
import { bookAt, recordEvening } from '../book/books.ts';
import { report } from '../ui/index.ts';

type ByTable = Readonly<Record<string, readonly Evening[]>>;

/** The evenings that were played with no book, as they are stored. */
export function readLoose(stored: { tables?: unknown }): { tables: ByTable } {
  return { tables: z.safeParse(z.record(z.string(), z.array(eveningSchema)), stored.tables).data ?? {} };
}

const useLoose = remembered('overrule-evenings', 1, readLoose);

/** It changes with a rule's own words and parts, and with its options. */
function hashOf({ options }: TableView, trackers: readonly Tracker[], id: string): string {
  return hash([trackers.find((tracker) => tracker.id === id)?.data ?? id, options[id] ?? {}]).slice(0, 16);
}

export interface Change {
  readonly id: string;
  readonly kind: 'new' | 'changed' | 'dropped';
}

export function changesSince(world: TableView, trackers: readonly Tracker[]): Change[] {
  const { past, options } = world;
  if (!past) return [];
  return Object.keys({ ...options, ...past.rules }).flatMap((id): Change[] => {
    const then = past.rules[id];
    if (!then || !options[id]) return [{ id, kind: then ? 'dropped' : 'new' }];
    return then.hash === hashOf(world, trackers, id) ? [] : [{ id, kind: 'changed' }];
  });
}

export function pastOf(
  evenings: readonly Evening[],
  rules: readonly Pick<RuleInfo, 'id' | 'title'>[],
): Past | undefined {
  const last = evenings.toSorted((a, b) => a.at - b.at).at(-1);
  if (!last) return undefined;
  const records = recordOfRules({ evenings });
  const played = Object.entries(last.rules).map(([id, { hash }]) => {
    const { up, down } = must(records.get(id));
    const title = rules.find((rule) => rule.id === id)?.title ?? id;
    return [id, { title, hash, up, down }] as const;
  });
  return { at: last.at, rules: Object.fromEntries(played) };
}

/** What this device knows of the last evening at such a table, with this book or with none. */
export function recallPast(
  table: { id: string; rules: readonly RuleInfo[] },
  bookId: string | undefined,
): Past | undefined {
  const book = bookId === undefined ? undefined : bookAt(bookId);
  const evenings = book?.evenings ?? useLoose.getState().tables[table.id] ?? [];
  return pastOf(evenings, [...(book?.rules ?? []), ...table.rules]);
}

export function eveningOf({ world, seats }: View<TableTypes>, trackers: readonly Tracker[]): Evening | undefined {
  const { result, thumbs } = world.tonight;
  if (!result) return undefined;
  const rules = Object.keys(world.options).map((id) => {
    const { up = [], down = [] } = thumbs[id] ?? {};
    return [id, { hash: hashOf(world, trackers, id), up: up.length, down: down.length }] as const;
  });
  return {
    id: String(result.at),
    at: result.at,
    players: seats.map(({ name }) => name),
    winners: result.winners.map((seat) => must(seats[seat]).name),
    rules: Object.fromEntries(rules),
  };
}

function keep(table: string, book: string | undefined, evening: Evening): void {
  if (book !== undefined) return recordEvening(book, evening);
  const { tables } = useLoose.getState();
  useLoose.setState({ tables: { ...tables, [table]: withEvening(tables[table] ?? [], evening) } });
}

/** Once a table has a result, every device at it keeps the evening, and each thumb as it comes. */
export function useEveningRecord(view: View<TableTypes>, trackers: readonly Tracker[]): void {
  const text = JSON.stringify(eveningOf(view, trackers)) as string | undefined;
  const [table, book] = [view.game, view.world.book?.id];
  useEffect(() => {
    try {
      if (text) keep(table, book, JSON.parse(text) as Evening);
    } catch (error) {
      report(error);
    }
  }, [table, book, text]);
}
