import { msg, term, type Die, type Face, type Seat } from '../../kernel/index.ts';
import { deed, type AnyDeed } from './deed.ts';
import type { Fields } from './field.ts';
import type { Dice, Outcome } from './types.ts';

interface RollTable {
  readonly label: string;
  readonly die: Die;
  readonly count: number;
  readonly read?: Dice['read'];
  readonly fields: Fields<{ who?: Seat }>;
  /** The first that takes the faces is given. */
  readonly lines: readonly {
    takes(faces: readonly Face[]): boolean;
    outcome(who: Seat, faces: readonly Face[]): Outcome;
  }[];
}

/** A button that calls for dice, and looks the result up. */
export function rollTable(type: string, { label, die, count, read, fields, lines }: RollTable): AnyDeed {
  return deed<{ who?: Seat }>(type, {
    label,
    fields,
    dice: ({ who }) => ({ die, count, label: msg('“{label}”', { label: term(label) }), by: who, read }),
    judge({ seat, who = seat }, faces) {
      const outcomes = [...lines.map((line) => line.outcome(who, faces)), { text: msg('Nothing happens.') }];
      const given = lines.findIndex((line) => line.takes(faces));
      return { outcomes, given: given < 0 ? lines.length : given };
    },
  });
}
