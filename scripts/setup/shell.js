import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** How to run a program in the project's root, with its packages' programs on the path. */
function command(program, args, env, stdio) {
  const PATH = join(root, 'node_modules', '.bin') + delimiter + process.env.PATH;
  const shell = process.platform === 'win32';
  const options = { cwd: root, stdio, shell, env: { ...process.env, PATH, ...env } };
  // Node passes arguments to a shell unquoted, and a checkout's path may have spaces.
  const words = shell ? args.map((arg) => (/\s/.test(arg) ? `"${arg}"` : arg)) : args;
  return [program, words, options];
}

/** Runs a program, and says whether it succeeded. */
export function run(program, args = [], env = {}) {
  return spawnSync(...command(program, args, env, 'inherit')).status === 0;
}

/** The same as `run`, but other work goes on meanwhile. */
export async function runShown(program, args, env = {}) {
  const [status] = await once(spawn(...command(program, args, env, 'inherit')), 'close');
  return status === 0;
}

/** Runs a program beside others, and keeps what it prints. */
export async function runAside(program, args) {
  const child = spawn(...command(program, args, {}, ['ignore', 'pipe', 'pipe']));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  return { succeeded: status === 0, output };
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The first of these programs that can be run. Each is a name on the path, or a full path. */
export function findProgram(candidates) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return candidates
    .flatMap((name) => (/[\\/]/.test(name) ? [name] : folders.map((folder) => join(folder, name))))
    .find(isExecutable);
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Installs Debian packages if this user may do so without a password, and says whether it did. */
export function installSystemPackages(packages) {
  if (!findProgram(['apt-get'])) return false;
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const apt = (...args) => {
    const [program, ...rest] = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    return run(program, rest);
  };
  console.error(`Installing ${packages.join(', ')}…`);
  apt('update');
  return apt('install', '--yes', '--no-install-recommends', ...packages);
}
