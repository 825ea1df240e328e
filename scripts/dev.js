import { ensureDependencies } from './setup/dependencies.js';
import { run } from './setup/shell.js';

ensureDependencies();
process.exitCode = run('vite', process.argv.slice(2)) ? 0 : 1;
