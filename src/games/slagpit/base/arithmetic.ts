import { chanceOfAtLeast, d6, sumChances } from '../../../kernel/index.ts';
import { NUMBERS } from '../content/numbers.ts';

/** The wounds that a damage roll deals against a health roll, bonus wounds aside. */
export function woundsFrom(
  damage: number,
  healthRoll: number,
  damagePerWound: number = NUMBERS.damagePerWound,
): number {
  return Math.max(0, Math.ceil((damage - healthRoll) / damagePerWound));
}

/** The health dice that cover adds. Different kinds add up, and more of one kind does not. */
export function coverDice(cover: { readonly window: boolean; readonly mount: boolean }): number {
  return Number(cover.window) + Number(cover.mount);
}

/** The chance of each number of wounds, indexed by that number. */
export function woundChances(damageDice: number, healthDice: number, damagePerWound: number): number[] {
  const chances = Array<number>(woundsFrom(6 * damageDice, 0, damagePerWound) + 1).fill(0);
  sumChances(d6, damageDice).forEach((damageChance, damage) => {
    sumChances(d6, healthDice).forEach((healthChance, healthRoll) => {
      const wounds = woundsFrom(damage, healthRoll, damagePerWound);
      chances[wounds] = (chances[wounds] ?? 0) + damageChance * healthChance;
    });
  });
  return chances;
}

const knownTotals: (readonly number[])[] = [];

/** The chance that some dice make a total or more. The bot asks for every square in reach, so answers are kept. */
export function chanceOfTotal(dice: number, total: number): number {
  const chances = (knownTotals[dice] ??= Array.from({ length: 6 * dice + 1 }, (_, least) =>
    chanceOfAtLeast(d6, dice, least),
  ));
  return total < chances.length ? (chances[total] ?? 1) : 0;
}
