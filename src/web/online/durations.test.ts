import { expect, test } from 'vitest';
import { describeLeft } from './durations.ts';

test.each([
  [259_200 - 2, '3 days'],
  [259_200 - 61, '2 days 23 hours'],
  [86_400 + 600, '1 day'],
  [5400, '1 hour 30 minutes'],
  [3599, '59:59'],
  [0.2, '0:01'],
  [-3, '0:00'],
])('%d seconds left reads "%s"', (seconds, text) => {
  expect(describeLeft(seconds * 1000)).toBe(text);
});
