// Builds dist/. `node scripts/build.js node` or `… web` builds only that half.
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build as bundle } from 'esbuild';
import { build as vite } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { root } from './setup/shell.js';

/** Each `NAME.thread.ts` is the entry of a worker thread, found at run time as `#dist/NAME.thread.js`. */
function threadEntries() {
  return readdirSync(join(root, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.thread.ts'))
    .map((file) => ({ in: join('src', file), out: basename(file, '.ts') }));
}

function buildNode() {
  return bundle({
    absWorkingDir: root,
    entryPoints: [{ in: 'src/cli/bin.ts', out: 'cli' }, ...threadEntries()],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    // Everything else is bundled, which keeps an install to a handful of packages.
    external: Object.keys(manifest.dependencies),
    // Bundled CommonJS packages still call require() for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
}

const half = process.argv[2];
if (!half) rmSync(join(root, 'dist'), { recursive: true, force: true });
if (half !== 'web') await buildNode();
if (half !== 'node') await vite({ configFile: join(root, 'vite.config.ts'), logLevel: 'warn' });
