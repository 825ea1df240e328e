import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,bench,test}/**/*.test.{ts,tsx}'],
    // Nothing is timed here; the limit only ends a test that hangs.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // Games keep no state in modules, so test files can share one load of them.
    isolate: false,
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: '100%',
  },
});
