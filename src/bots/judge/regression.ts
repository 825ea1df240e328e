import { sum } from '../../kernel/index.ts';
import { weighted, type Measures } from './measures.ts';

export interface Row {
  readonly measures: Measures;
  readonly gain: number;
}

const SWEEPS = 30;

/**
 * Least squares by coordinate descent. Each weight is drawn towards 0 as if by `doubt` more rows that showed nothing,
 * and by one standard error, so that a few noisy rows give no weight at all. It only adds, multiplies, divides and
 * takes square roots, which every machine rounds alike.
 */
export function fitWeights(rows: readonly Row[], doubt: (name: string) => number): Map<string, number> {
  const weights = new Map<string, number>();
  const names = new Set(rows.flatMap(({ measures }) => [...measures.keys()]));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const name of names) {
      const terms = rows.flatMap(({ measures, gain }) => {
        const amount = measures.get(name);
        return amount ? [{ square: amount * amount, error: amount * (gain - weighted(measures, weights)) }] : [];
      });
      const squares = sum(terms.map(({ square }) => square));
      const pull = sum(terms.map(({ error }) => error)) + squares * (weights.get(name) ?? 0);
      const slope = sum(terms.map(({ error }) => error)) / squares;
      const noise = Math.sqrt(
        sum(terms.map(({ error, square }) => (error - slope * square) * (error - slope * square))),
      );
      const sure = Math.sign(pull) * Math.max(0, Math.abs(pull) - noise);
      weights.set(name, sure / (squares * (1 + doubt(name) / terms.length)));
    }
  }
  return weights;
}
