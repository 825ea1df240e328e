import { expect, test } from 'vitest';
import { prolongDeadlines } from '../../kernel/index.ts';
import { Uptime } from './uptime.ts';

test('an outage lasts from a gap in the beats until the next one', () => {
  const uptime = new Uptime(15_000);
  for (const now of [1000, 1500, 2000]) uptime.beat(now);
  expect([uptime.since(2400), uptime.since(60_000)]).toEqual([1000, 60_000]);
  for (const now of [70_000, 70_500]) uptime.beat(now);
  expect(uptime.since(71_000)).toBe(70_000);
});

test('only a timer that ran through the outage and would end too soon is prolonged, and only once', () => {
  const waiting = [30, 600, 5].map((seconds, id) => ({ id, seat: id, timer: { seconds } }));
  const before = { 'decision 0': 90_000, 'decision 1': 650_000, 'decision 2': 106_000 };
  const after = prolongDeadlines(before, waiting, 100_000, 115_000);
  expect(after).toEqual({ ...before, 'decision 0': 115_000 });
  expect(prolongDeadlines(after, waiting, 100_000, 115_000)).toEqual(after);
});
