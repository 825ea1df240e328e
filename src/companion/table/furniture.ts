import { ledgerDeeds, optionsDeed } from './corrections.ts';
import type { AnyDeed } from './deed.ts';
import { Ledger } from './ledger.ts';
import type { SharedAids, Tracker } from './tracker.ts';
import type { Table } from './types.ts';

/** Some aids, with the rule that they belong to, if there is just one. */
export interface Holding {
  readonly aids: SharedAids;
  readonly tracker?: Tracker;
}

/** All that the ticked trackers put on the table. */
export interface Furniture {
  readonly holdings: readonly Holding[];
  /** Each ledger with the columns of every tracker that is on. */
  readonly ledgers: ReadonlyMap<string, Ledger>;
  readonly deeds: ReadonlyMap<string, { readonly deed: AnyDeed; readonly rule?: string }>;
}

/** Such a card comes after those that are worked. */
const isOnlyToRead = ({ code }: Tracker): boolean =>
  !code.ledgers?.length && !code.deeds?.length && !code.referee && !code.readouts;

export function furnish(table: Table, trackers: readonly Tracker[], always: readonly SharedAids[]): Furniture {
  const ticked = trackers
    .filter(({ id }) => table.edition.rules.some((rule) => rule.id === id))
    .toSorted((a, b) => Number(isOnlyToRead(a)) - Number(isOnlyToRead(b)));
  const shared = [...new Set(ticked.flatMap(({ code }) => code.shares ?? []))];
  const holdings: Holding[] = [
    ...shared.filter(({ first }) => first).map((aids) => ({ aids })),
    ...ticked.map((tracker) => ({ aids: tracker.code, tracker })),
    ...shared.filter(({ first }) => !first).map((aids) => ({ aids })),
    ...always.map((aids) => ({ aids })),
  ];

  const ledgers = new Map<string, Ledger>();
  for (const { id, spec, parts } of holdings.flatMap(({ aids }) => (aids.ledgers ?? []) as Ledger[])) {
    ledgers.set(id, new Ledger(id, spec, [...new Set([...(ledgers.get(id)?.parts ?? []), ...parts])]));
  }

  const deeds = [
    ...[...ledgers.values()].flatMap(ledgerDeeds).map((deed) => ({ deed })),
    ...ticked.map((tracker) => ({ deed: optionsDeed(tracker), rule: tracker.id })),
    ...holdings.flatMap(({ aids: { deeds = [], referee }, tracker }) =>
      [...deeds, ...(referee ? [referee.deed] : [])].map((deed) => ({ deed, rule: tracker?.id })),
    ),
  ];
  return { holdings, ledgers, deeds: new Map(deeds.map((owned) => [owned.deed.type, owned])) };
}
