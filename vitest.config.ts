import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundledTests, BundlingSequencer } from './scripts/bundled-tests.ts';
import { catalogues } from './scripts/catalogues.js';

export default defineConfig({
  plugins: [bundledTests, catalogues],
  test: {
    include: ['{src,bench,test}/**/*.test.{ts,tsx}'],
    // Nothing is timed here; the limit only ends a test that hangs.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // Games keep no state in modules, so test files can share one load of them.
    isolate: false,
    // One more than the cores, since some tests wait for a database or an install.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: BundlingSequencer },
  },
});
