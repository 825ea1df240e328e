import { expect, test } from 'vitest';
import { growthPercent } from './spare-heap.ts';

test.each([
  [16, 150],
  [64, 100],
  [128, 50],
  [1024, 35],
])('a heap of %i MB may grow by %i per cent', (megabytes, percent) => {
  expect(growthPercent(megabytes * 2 ** 20)).toBe(percent);
});
