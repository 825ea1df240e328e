import { attackDie, type AttackFace } from '../../games/brinelock/base/dice.ts';
import type { Face, Seat, Text } from '../../kernel/index.ts';
import type { Dice } from '../table/types.ts';

export const attackRoll = (label: Text, by?: Seat, count = 1): Dice => ({ die: attackDie, count, label, by });

/** What one of the game's roll tables gives for a face. */
export function lookUp<Result>(
  results: Readonly<Partial<Record<AttackFace, Result>>>,
  face: Face | undefined,
): Result | undefined {
  return results[face as AttackFace];
}
