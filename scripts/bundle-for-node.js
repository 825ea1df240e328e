import { dirname, join } from 'node:path';
import { build } from 'vite';
import { catalogues } from './catalogues.js';
import { root } from './setup/shell.js';

/** In Node, PDFKit's Unicode table is read from a file beside its code. Its form for browsers needs no file. */
const unicodeTable = {
  name: 'unicode-table',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^#binary-trie$/ },
    handler: (_id, importer) => join(dirname(importer), 'binaryTrie.browser.js'),
  },
};

/** Vite would declare every constant with `var`, which keeps V8 from folding it into the code that reads it. */
const OUTPUT = { comments: false, topLevelVar: false };

/**
 * Bundles each entry to `outDir/NAME.js`, and gives the files that went in. `external` lists the packages to leave out,
 * or is `true` for all.
 */
export async function bundleForNode({ entries, outDir, external, plugins = [], sourcemap = false }) {
  const output = { ...OUTPUT, entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' };
  const result = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [unicodeTable, catalogues, ...plugins],
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { external, noExternal: external === true ? undefined : true },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: false,
      sourcemap,
      rolldownOptions: { input: entries, output, checks: { bundlerTimings: false } },
    },
  });
  return result.output.flatMap((chunk) => chunk.moduleIds ?? []);
}
