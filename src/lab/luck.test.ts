import { expect, test } from 'vitest';
import { d6, Rng } from '../kernel/index.ts';
import { Luck, LuckRemover } from './luck.ts';
import { Sample } from './statistics.ts';

test('over the faces of any die, luck adds up to nothing', () => {
  const heuristic = { foresight: { appraise: (_game, seat) => [0.5, 0.9][seat] } };
  const luck = new Luck();
  luck.appraise({ seats: [0, 1], edition: { definition: { heuristic } } });
  luck.add({ die: d6, label: 'aim', seat: 0 }, [6], 1);
  // A six is 2.5 places above the mean, of 6. The stakes are 0.5 × 0.5 and 0.9 × 0.1.
  expect(luck.bySeat).toEqual([
    { 'own: aim': expect.closeTo(0.25 * (2.5 / 6)), 'others: aim': 0 },
    { 'own: aim': 0, 'others: aim': expect.closeTo(0.09 * (2.5 / 6)) },
  ]);
  luck.add({ die: d6, label: 'aim', seat: 0 }, [1, 2, 3, 4, 5], 1);
  const lopsided = { id: 'attack', faces: ['miss', 'graze', 'graze', 'graze', 'hit'] };
  for (const face of lopsided.faces) luck.add({ die: lopsided, label: 'bite' }, [face], 1);
  for (const total of luck.bySeat.flatMap(Object.values)) expect(total).toBeCloseTo(0, 12);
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
