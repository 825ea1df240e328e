import { attackDie, type AttackFace } from '../../games/brinelock/base/dice.ts';
import { msg, type Face, type Seat, type Text } from '../../kernel/index.ts';
import type { Dice } from '../table/types.ts';

/** A roll whose table takes every creature symbol alike. Of several dice, only the best counts. */
export const attackRoll = (label: Text, by?: Seat, count = 1): Dice => ({
  die: attackDie,
  count,
  label,
  by,
  read: 'best',
});

/** An attack is left to the table's own dice, since it matters there which creature a face shows. */
export const ownDice = (count: number, aside: number): Text =>
  msg(
    'Roll {count, plural, one {# attack die} other {# attack dice}}{aside, plural, =0 {} other {, set # aside and apply the rest}}.',
    { count, aside },
  );

/** What one of the game's roll tables gives for a face. */
export function lookUp<Result>(
  results: Readonly<Partial<Record<AttackFace, Result>>>,
  face: Face | undefined,
): Result | undefined {
  return results[face as AttackFace];
}
