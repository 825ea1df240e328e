import type { View } from '../../kernel/index.ts';
import type { DataRuleView } from '../../workshop/index.ts';

/** What a view shows of each data rule that is on, by its id. */
export function dataRulesIn({ rules }: Pick<View, 'rules'>): [id: string, shown: DataRuleView][] {
  return Object.entries(rules).flatMap(([id, { state }]) => {
    const shown = state as DataRuleView | null | undefined;
    return shown && Array.isArray(shown.tallies) ? [[id, shown] as [string, DataRuleView]] : [];
  });
}

export interface Counter {
  readonly name: string;
  /** In the order of seats. One with no `holder` is the whole game's. */
  readonly counts: readonly { readonly holder?: string; readonly value: number; readonly isOwn: boolean }[];
  /** Some of its counts are hidden from the viewer. */
  readonly isSecret: boolean;
}

/** The counts of the game and of its players that the viewer may read. Those of places are on the board. */
export function countersIn(view: Pick<View, 'rules' | 'seats' | 'viewer'>): Counter[] {
  return dataRulesIn(view).flatMap(([, { tallies }]) => {
    const held = tallies.filter(({ place }) => place === undefined);
    return [...new Set(held.map(({ name }) => name))].flatMap((name) => {
      const all = held.filter((tally) => tally.name === name);
      const counts = all.flatMap(({ seat, value }) => {
        const holder = seat === undefined ? undefined : view.seats[seat]?.name;
        return value === undefined ? [] : { holder, value, isOwn: seat === view.viewer };
      });
      return counts.length > 0 ? { name, counts, isSecret: counts.length < all.length } : [];
    });
  });
}
