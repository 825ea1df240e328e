import { expect, test, vi } from 'vitest';
import { sharingRunner } from './sharing.ts';

/** A runner whose batches end when the test says. */
function held() {
  const jobs = [];
  const run = ({ first }) => new Promise((resolve, reject) => jobs.push({ first, resolve, reject }));
  return { jobs, slots: 1, run, close: vi.fn(), given: () => jobs.map(({ first }) => first) };
}

function sharing(batches) {
  const [own, other] = [held(), held()];
  const runner = sharingRunner([
    { runner: own, inHand: 1 },
    { runner: other, inHand: 2 },
  ]);
  return { own, other, runner, results: Array.from({ length: batches }, (_, first) => runner.run({ first })) };
}

test('a batch waits until a runner has room, and goes to whichever finishes first', async () => {
  const { own, other, runner, results } = sharing(5);
  expect([runner.slots, own.given(), other.given()]).toEqual([2, [0], [1, 2]]);
  other.jobs[0].resolve('one');
  expect(await results[1]).toBe('one');
  expect([own.given(), other.given()]).toEqual([[0], [1, 2, 3]]);
});

test('a batch that fails frees its place', async () => {
  const { own, results } = sharing(4);
  own.jobs[0].reject(new Error('Lost.'));
  await expect(results[0]).rejects.toThrow('Lost.');
  expect(own.given()).toEqual([0, 3]);
});

test('closing closes every runner, and starts no more batches', async () => {
  const { own, other, runner, results } = sharing(4);
  await runner.close();
  own.jobs[0].resolve([]);
  await results[0];
  expect([own.close.mock.calls.length, other.close.mock.calls.length, own.given()]).toEqual([1, 1, [0]]);
});
