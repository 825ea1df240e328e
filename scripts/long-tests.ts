import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { bundleInMemory } from './bundle-for-node.js';

/** Tests that play thousands of turns. They cannot mock or spy on a module. */
const BUNDLED = [
  'test/slagpit/bouts.test.ts',
  'src/games/brinelock/dives.test.ts',
  'test/playthroughs.test.ts',
  'src/games/slagpit/bot/bot.test.ts',
];

const FIRST = ['test/package.test.ts', 'src/cli/commands/lab.test.ts', ...BUNDLED];

const nameOf = (file: string): string => relative(`${import.meta.dirname}/..`, file).replaceAll('\\', '/');

/** Vitest puts a getter on every import, which makes a game several times slower than it is in a bundle. */
export const bundledTests: Plugin = {
  name: 'bundled-tests',
  enforce: 'pre',
  load: (id) => (BUNDLED.includes(nameOf(id)) ? bundleInMemory(id) : null),
};

/** Starts the longest files first, so that no core is left with one of them at the end. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => FIRST.toReversed().indexOf(nameOf(moduleId));
    return (await super.sort(files)).toSorted((a, b) => rank(b) - rank(a));
  }
}
