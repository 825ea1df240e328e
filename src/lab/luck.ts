// Luck as a control variate (White and Bowling, 2009). Each die adds how far it fell from its mean, times a weight that
// was fixed before it was rolled. So every total has a mean of exactly zero, however poor the weights are.
import { isMessage, sum, type Face, type Game, type Roll, type Seat } from '../kernel/index.ts';

/** For each seat, a total for each purpose of a roll: one for its own side's dice, and one for all others'. */
export type LuckBySeat = readonly Readonly<Record<string, number>>[];

/** How far some faces are above the mean, by their places on the die. Whether that is good is learnt later. */
function excessOf({ die }: Roll, faces: readonly Face[]): number {
  const places = (shown: readonly Face[]): number => sum(shown.map((face) => die.faces.indexOf(face)));
  return (places(faces) - (faces.length * places(die.faces)) / die.faces.length) / die.faces.length;
}

/** The luck of one game. */
export class Luck {
  #sides: readonly (readonly Seat[])[] = [];
  /** How much a stroke of luck can tell on each seat's result: most in a close game, and nothing in a settled one. */
  readonly #stakes: number[] = [];
  /** By purpose, each seat's two totals in turn. */
  readonly #totals = new Map<string, number[]>();

  /** Weighs the dice to come by the value function's view of the game as it stands. */
  appraise(game: Game): void {
    const { heuristic } = game.edition.definition;
    this.#sides = game.seats.map((seat) => heuristic?.allies?.(game, seat) ?? [seat]);
    this.#sides.forEach(([first = 0], seat) => {
      const chance = first < seat ? undefined : (heuristic?.foresight?.appraise(game, seat) ?? 0.5);
      this.#stakes[seat] = chance === undefined ? (this.#stakes[first] ?? 0) : chance * (1 - chance);
    });
  }

  /** A roll that is nobody's counts as that of the `actor`, who made the last choice. */
  add(roll: Roll, faces: readonly Face[], actor: Seat): void {
    const purpose = isMessage(roll.label) ? roll.label.msgid : roll.label;
    const totals = this.#totals.get(purpose) ?? [];
    this.#totals.set(purpose, totals);
    const excess = excessOf(roll, faces);
    this.#sides.forEach((side, seat) => {
      const index = 2 * seat + Number(side.includes(roll.seat ?? actor));
      totals[index] = (totals[index] ?? 0) + excess * (this.#stakes[seat] ?? 0);
    });
  }

  get bySeat(): LuckBySeat {
    return this.#sides.map((_, seat) => {
      const named: Record<string, number> = {};
      for (const [purpose, totals] of this.#totals) {
        named[`others: ${purpose}`] = totals[2 * seat] ?? 0;
        named[`own: ${purpose}`] = totals[2 * seat + 1] ?? 0;
      }
      return named;
    });
  }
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
