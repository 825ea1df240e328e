import { dirname, join, resolve } from 'node:path';
import { build } from 'vite';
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

/** `external` lists the packages to leave out, or is `true` for all. */
async function bundle({ input, output, external, ...options }) {
  const result = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [unicodeTable],
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { external, noExternal: external === true ? undefined : true },
    build: {
      ssr: true,
      target: 'node20',
      emptyOutDir: false,
      rolldownOptions: { input, output: { ...OUTPUT, ...output }, checks: { bundlerTimings: false } },
      ...options,
    },
  });
  return result.output;
}

/** Bundles each entry to `outDir/NAME.js`, and gives the files that went in. */
export async function bundleForNode({ entries, outDir, external }) {
  const output = { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' };
  return (await bundle({ input: entries, output, outDir, external })).flatMap((chunk) => chunk.moduleIds ?? []);
}

/** One module with all of the project's own code that a file imports, and its source map. */
export async function bundleInMemory(file) {
  const output = { codeSplitting: false, sourcemapPathTransform: (source, map) => resolve(dirname(map), source) };
  const [{ code, map }] = await bundle({ input: file, output, external: true, write: false, sourcemap: 'hidden' });
  return { code, map };
}
