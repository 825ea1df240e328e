// Runs scripts/messages/update.ts. It loads the games and tables, which find their rules' files only in a bundle.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleForNode } from './bundle-for-node.js';
import { root } from './setup/shell.js';

const outDir = join(root, '.cache', 'messages');
await bundleForNode({ entries: { update: 'scripts/messages/update.ts' }, outDir, external: true });
await import(pathToFileURL(join(outDir, 'update.js')));
