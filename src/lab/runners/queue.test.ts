import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres } from '../../../test/postgres.ts';
import { queueRunner, workQueue } from './queue.ts';

const batch = { arms: [], first: 0, games: 1 };
const results = [{ trials: [], heat: {} }];
let postgres;

beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

/** A runner and three workers, all started at once on an empty database. */
async function lab(run, leaseSeconds) {
  const [url, ending, errors] = [await postgres.newDatabase(), new AbortController(), []];
  const events = { onReady: vi.fn(), onBatch: vi.fn(), onError: (error) => errors.push(error) };
  const workers = [1, 2, 3].map(() => workQueue(url, { slots: 1, run }, ending.signal, events));
  const runner = await queueRunner(url, { slots: 3, leaseSeconds, onError: events.onError });
  onTestFinished(async () => {
    ending.abort();
    await Promise.all([runner.close(), ...workers]);
  });
  await expect.poll(() => events.onReady.mock.calls.length, { timeout: 60_000 }).toBe(workers.length);
  return { url, runner, errors };
}

test('a batch that takes far longer than its lease is played once', async () => {
  let plays = 0;
  const { runner, errors } = await lab(() => {
    plays++;
    return sleep(6500, results);
  }, 2);
  expect(await runner.run(batch)).toEqual(results);
  expect([plays, errors]).toEqual([1, []]);
});

test('a batch that is sent while the database is down is played once it is back', async () => {
  const { runner, errors } = await lab(async () => results);
  await postgres.crash();
  const running = runner.run(batch);
  await expect.poll(() => errors.length, { timeout: 60_000 }).toBeGreaterThan(0);
  await postgres.recover();
  expect(await running).toEqual(results);
});

test('workers tell of a database that has stopped answering, and go on when it answers', async () => {
  const { url, runner, errors } = await lab(async () => results);
  const blocker = new pg.Client(url);
  await blocker.connect();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await blocker.query('begin; lock table overrule_lab.job');
  while (!errors.some(({ message }) => message === 'Query read timeout')) {
    await sleep(300);
    vi.advanceTimersByTime(10_000);
  }
  vi.useRealTimers();
  await blocker.end();
  expect(await runner.run(batch)).toEqual(results);
});

test('what stops a worker from playing a batch reaches whoever sent it', async () => {
  const { runner } = await lab(() => Promise.reject(new Error('Load the plug-in.')));
  await expect(runner.run(batch)).rejects.toThrow('A worker could not play these games: Load the plug-in.');
});
