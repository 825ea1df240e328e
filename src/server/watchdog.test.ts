import { expect, test } from 'vitest';
import { runSoonWithin, runWithin } from './watchdog.ts';

function spin(): never {
  for (;;);
}

function fail(): never {
  throw new Error('A plain fault.');
}

test('of the jobs that share a timeout, only those at fault fail', async () => {
  const jobs = [() => 1, () => runWithin(500, spin), () => 2, fail, () => 3];
  const results = await Promise.allSettled(jobs.map(async (job) => runSoonWithin(500, job)));
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual([
    1,
    'A rule was still running after 500 ms.',
    2,
    'A plain fault.',
    3,
  ]);
  expect(() => runWithin(500, spin)).toThrow('still running');
});
