import { english, msg, type Seat, type Text } from '../../kernel/index.ts';
import type { Field } from '../table/field.ts';
import type { Table } from '../table/types.ts';

export const INTRUDER: Seat = -2;

/** A player or an intruder; by default the player who is tapping. */
export const figure =
  (label: string): Field<Seat> =>
  (table, seat) => ({
    kind: 'pick',
    label,
    default: seat,
    choices: [...table.seats, INTRUDER].map((value) => ({ value, label: english(figureName(table, value)) })),
  });

export const figureName = (table: Table, who: Seat): Text => (who === INTRUDER ? msg('An intruder') : table.name(who));
