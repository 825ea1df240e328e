// The quick form of bench/intervals.ts: a smaller pool, and a coarser precision.
import { expect, test } from 'vitest';
import { Pool } from '../bench/lab/resampling.ts';
import { CONTRASTS, registry } from '../bench/lab/set-ups.ts';
import { Rng } from '../src/kernel/index.ts';

test('stopped early, 95% intervals cover the long run’s values 92% to 98% of the time', async () => {
  // The pool's own luck is in its plain means and is removed from each repeat, so it must be well longer than one.
  const pool = await Pool.play(registry, CONTRASTS.heat, 800);
  const rng = Rng.from('quick');
  const results = [];
  for (let repeat = 0; repeat < 200; repeat++) results.push(await pool.repeat(rng, { games: 2000, margin: 0.07 }));
  const lengths = new Set(results.map(({ games }) => games));
  expect([lengths.size > 1, lengths.has(2000)]).toEqual([true, false]);
  const covers = results.flatMap((result) => pool.covers(result)).map(([, isCovered]) => isCovered);
  const coverage = covers.filter(Boolean).length / covers.length;
  expect(coverage).toBeGreaterThan(0.92);
  expect(coverage).toBeLessThan(0.98);
});
