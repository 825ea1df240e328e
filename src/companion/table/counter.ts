import { term } from '../../kernel/index.ts';
import type { Field } from './field.ts';
import { eachPlayer, Ledger } from './ledger.ts';

export type Counter = Ledger<{ count: number }>;

/** A number for each player, or one that is shared. */
export function counter(id: string, title: string, isShared: boolean, count: Field<number>): Counter {
  return new Ledger(id, {
    title,
    rows: isShared ? () => [term(title)] : eachPlayer,
    columns: { count },
    quick: ['count'],
  });
}
