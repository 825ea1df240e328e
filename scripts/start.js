import { ensureDependencies } from './setup/dependencies.js';
import { fail, run } from './setup/shell.js';

ensureDependencies();
console.error('Building…');
if (!run('node', ['scripts/build.js', 'node', 'web'])) fail('The build failed; its reason is above.');

// In this process, so that the server gets the signals that are meant for it.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli.js');
