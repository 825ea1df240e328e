// Builds dist/. Its parts are node, web, schemas and types, and naming some builds only those.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build as vite } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { bundleForNode } from './bundle-for-node.js';
import { licencesOf } from './licences.js';
import { fail, root, run } from './setup/shell.js';

/** Each `NAME.thread.ts` is the entry of a worker thread, found at run time as `#dist/NAME.thread.js`. */
function threadEntries() {
  return readdirSync(join(root, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.thread.ts'))
    .map((file) => [basename(file, '.ts'), join('src', file)]);
}

function apiEntries() {
  return Object.values(manifest.exports).map((entry) => {
    const name = basename(entry.default, '.js');
    return [`api/${name}`, `src/api/${name}.ts`];
  });
}

async function buildNode() {
  const files = await bundleForNode({
    entries: Object.fromEntries([['cli', 'src/cli/bin.ts'], ...threadEntries(), ...apiEntries()]),
    outDir: 'dist',
    // Everything else is bundled, which keeps an install to a handful of packages. Zod is a dependency for its types.
    external: Object.keys(manifest.dependencies).filter((name) => name !== 'zod'),
  });
  writeFileSync(join(root, 'dist', 'licences.md'), licencesOf('the command line', files));
}

/** They are served with the app, but are no part of what it keeps for use offline. */
function buildSchemas() {
  mkdirSync(join(root, 'dist', 'web', 'schemas'), { recursive: true });
  for (const game of readdirSync(join(root, 'src', 'games'))) {
    const isWritten = run('node', ['dist/cli.js', 'rule', 'schema', game, '-o', `dist/web/schemas/${game}-rule.json`]);
    if (!isWritten) fail(`The schema of ${game}'s rules could not be built.`);
  }
}

const parts = {
  node: buildNode,
  web: () => vite({ configFile: join(root, 'vite.config.ts'), logLevel: 'warn' }),
  schemas: buildSchemas,
  types: () => run('tsc', ['--project', 'tsconfig.api.json']) || fail('The types could not be built.'),
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(parts, name));
if (unknown) fail(`There is no part "${unknown}". Choose from ${Object.keys(parts).join(', ')}.`);
if (named.length === 0) rmSync(join(root, 'dist'), { recursive: true, force: true });
for (const name of named.length > 0 ? named : Object.keys(parts)) await parts[name]();
