// Vitest puts a getter on every import, which makes a game several times slower than it is when shipped. So the tests of a
// run are bundled together first, and Node loads that bundle itself.
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { bundleForNode } from './bundle-for-node.js';
import { ruleCount } from './rule-count.ts';

const ROOT = join(import.meta.dirname, '..');
const OUT = join(ROOT, '.cache', `bundled-tests-${process.pid}`);

/** These start first, so that no core is left with one of them at the end. */
const LONGEST = [
  'test/package.test.ts',
  'src/lab/runners/queue.test.ts',
  'src/cli/commands/lab.test.ts',
  'test/slagpit/bouts.test.ts',
  'src/games/brinelock/dives.test.ts',
];

/** What only works on modules that Vitest has loaded. */
const NEEDS_VITEST = /vi\.(mock|doMock|resetModules)\(|InlineSnapshot|import \* as (\w+)[^]*spyOn\(\2,/;

const nameOf = (file: string): string => relative(ROOT, file).replaceAll('\\', '/');
const bundled = new Set<string>();

/** A module still finds the files that lie beside its source. */
const ownPlace: Plugin = {
  name: 'own-place',
  enforce: 'pre',
  transform: {
    filter: { code: /import\.meta\.(url|dirname)/ },
    handler: (code, id) => ({
      code: code
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id)))
        .replaceAll('import.meta.dirname', JSON.stringify(dirname(id))),
      map: null,
    }),
  },
};

/** Drawing a cover takes seconds, and only the browser tests look at one. */
const blankCovers: Plugin = {
  name: 'blank-covers',
  enforce: 'pre',
  load: { filter: { id: /\?cover$/ }, handler: () => "export default 'data:,';" },
};

export const bundledTests: Plugin = {
  name: 'bundled-tests',
  enforce: 'pre',
  config: () => ({
    test: {
      server: { deps: { external: [/bundled-tests-\d+/] } },
      execArgv: ['--enable-source-maps', '--max-semi-space-size=64'],
    },
  }),
  load: (id) => (bundled.has(id) ? `import ${JSON.stringify(join(OUT, `${nameOf(id)}.js`))};` : null),
};

/** The sequencer is the one part of Vitest that is told all the files of a run before any is loaded. */
export class BundlingSequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    // Node would go on with the first bundle that it loaded.
    if (!this.ctx.config.watch) await bundle(files.map(({ moduleId }) => moduleId));
    const rank = ({ moduleId }: TestSpecification): number => LONGEST.toReversed().indexOf(nameOf(moduleId));
    return (await super.sort(files)).toSorted((a, b) => rank(b) - rank(a));
  }
}

async function bundle(files: readonly string[]): Promise<void> {
  for (const file of files) if (!NEEDS_VITEST.test(readFileSync(file, 'utf8'))) bundled.add(file);
  if (bundled.size === 0) return;
  process.on('exit', () => rmSync(OUT, { recursive: true, force: true }));
  const entries = Object.fromEntries([...bundled].map((file) => [nameOf(file), file]));
  await bundleForNode({
    entries,
    outDir: OUT,
    external: true,
    plugins: [ownPlace, ruleCount, blankCovers],
    sourcemap: true,
  });
}
