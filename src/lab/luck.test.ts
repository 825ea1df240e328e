import { expect, test } from 'vitest';
import { d6, Rng, sum } from '../kernel/index.ts';
import { excessOf, LuckRemover } from './luck.ts';
import { Sample } from './statistics.ts';

test('over the faces of any die, luck adds up to nothing', () => {
  // A six is 2.5 places above the mean, of 6.
  expect(excessOf({ die: d6 }, [6])).toBeCloseTo(2.5 / 6);
  const lopsided = { id: 'attack', faces: ['miss', 'graze', 'graze', 'graze', 'hit'] };
  for (const die of [d6, lopsided]) expect(sum(die.faces.map((face) => excessOf({ die }, [face])))).toBeCloseTo(0, 12);
});

test('removing luck keeps the mean, and leaves only the spread that luck does not explain', () => {
  const [rng, remover, left] = [Rng.from('luck'), new LuckRemover(), new Sample()];
  const coin = () => 2 * rng.int(2) - 1;
  for (let game = 0; game < 4000; game++) {
    const luck = { telling: coin(), idle: coin() };
    left.add(remover.remove(1 + 3 * luck.telling + coin(), luck));
  }
  expect(left.mean).toBeCloseTo(1, 1);
  expect(left.squares / left.count - left.mean ** 2).toBeLessThan(1.1);
});
