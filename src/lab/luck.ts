// Luck as a control variate (White and Bowling, 2009). Each roll adds what it was worth, less the mean of what it could have
// been worth, by a measure that was fixed before it fell. So every total has a mean of exactly zero, however poor the measure.
import { sum, type Face, type Roll } from '../kernel/index.ts';

/** For each seat, a total for each purpose of a roll. */
export type LuckBySeat = readonly Readonly<Record<string, number>>[];

/** How far some faces are above the mean, by their places on the die. Whether that is good is learnt later. */
export function excessOf({ die }: Roll, faces: readonly Face[]): number {
  const places = (shown: readonly Face[]): number => sum(shown.map((face) => die.faces.indexOf(face)));
  return (places(faces) - (faces.length * places(die.faces)) / die.faces.length) / die.faces.length;
}

/** The second less the first, without the totals that come to nothing. */
export function luckBetween(off: LuckBySeat, on: LuckBySeat): LuckBySeat {
  return on.map((totals, seat) => {
    const between: Record<string, number> = {};
    for (const name in { ...off[seat], ...totals }) {
      const difference = (totals[name] ?? 0) - (off[seat]?.[name] ?? 0);
      if (difference !== 0) between[name] = difference;
    }
    return between;
  });
}

/**
 * Takes luck out of a series of results. What each kind of luck is worth is fitted to earlier results alone, so what is
 * taken out still has a mean of zero. Different dice are independent, so each kind is fitted by itself.
 */
export class LuckRemover {
  readonly #fits = new Map<string, { squares: number; products: number; noise: number }>();

  remove(result: number, luck: Readonly<Record<string, number>>): number {
    let left = result;
    for (const [name, amount] of Object.entries(luck)) {
      const fit = this.#fits.get(name) ?? { squares: 0, products: 0, noise: 0 };
      this.#fits.set(name, fit);
      const { squares, products, noise } = fit;
      // A slope within two standard errors of zero would add more noise than it removed.
      if (products * products > 4 * noise) left -= (amount * (products - noise / products)) / squares;
      const product = amount * result;
      fit.squares += amount * amount;
      fit.products += product;
      fit.noise += product * product;
    }
    return left;
  }
}
