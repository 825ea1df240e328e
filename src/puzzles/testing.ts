import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Chance } from './chance.ts';

export function chanceOf(seed: number): Chance {
  const generator = mersenne(seed);
  return { int: (bound) => uniformInt(generator, 0, bound - 1) };
}
