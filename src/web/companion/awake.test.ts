import { expect, test, vi } from 'vitest';
import stored from '../../../test/fixtures/table/v1-awake.local-storage.json' with { type: 'json' };
import { stubStorageOf } from '../../../test/storage.ts';
import { useStaysAwake } from './awake.ts';

test('the screen stays on, unless version 1 stored that it should not', async () => {
  expect(useStaysAwake.getState().on).toBe(true);
  stubStorageOf(stored);
  vi.resetModules();
  expect((await import('./awake.ts')).useStaysAwake.getState().on).toBe(false);
  vi.unstubAllGlobals();
});
