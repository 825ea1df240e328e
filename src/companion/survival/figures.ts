import { msg, type Seat, type Text } from '../../kernel/index.ts';
import { playerOr, type Field } from '../table/field.ts';
import type { Table } from '../table/types.ts';

export const INTRUDER: Seat = -2;

const AN_INTRUDER = msg('An intruder');

/** A player or an intruder; by default the player who is tapping. */
export const figure = (label: string): Field<Seat> => playerOr(label, [{ value: INTRUDER, label: AN_INTRUDER }]);

export const figureName = (table: Table, who: Seat): Text => (who === INTRUDER ? AN_INTRUDER : table.name(who));
