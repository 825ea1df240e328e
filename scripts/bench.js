// `npm run bench` runs bench/main.ts, and `node scripts/bench.js NAME` runs bench/NAME.ts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDependencies } from './setup/dependencies.js';
import { fail, root, run } from './setup/shell.js';

const args = process.argv.slice(2);
const name = args[0] && !args[0].startsWith('-') ? args.shift() : 'main';
if (!existsSync(join(root, 'bench', `${name}.ts`))) fail(`There is no benchmark bench/${name}.ts.`);

ensureDependencies();
if (!run('node', ['scripts/build.js', 'node', 'web'])) fail('The build failed; its reason is above.');

// Bundled as the product is, so that what is measured is what ships.
const { bundleForNode } = await import('./bundle-for-node.js');
const outDir = join(root, '.cache', 'bench');
await bundleForNode({ entries: { [name]: `bench/${name}.ts` }, outDir, external: true });
process.exitCode = run('node', [join(outDir, `${name}.js`), ...args], { NODE_ENV: 'production' }) ? 0 : 1;
