import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Starts a program, which is killed when the test ends. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const written = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (written[name] += chunk));
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = once(child, 'close').then(([code]) => ({ code, ...written, json: () => JSON.parse(written.stdout) }));

  /** Waits until the program has printed something that fits, and gives the match. */
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(written.stdout + written.stderr);
        if (match) resolve(match);
      };
      for (const name of ['stdout', 'stderr']) child[name].on('data', look);
      look();
      void ended.then(() => reject(new Error(`It ended without printing ${pattern}:\n${written.stderr}`)));
    });
  return { child, ended, printed };
}

/** Starts the built command line. */
export const startOverrule = (args, options = {}) =>
  start(process.execPath, [`${ROOT}dist/cli.js`, ...args.split(' ')], options);
