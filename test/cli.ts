import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { games } from '../src/catalog/index.ts';
import { main } from '../src/cli/main.ts';

/** Runs the command line in this process. `args` is split at spaces if it is one string. */
export async function overrule(args, { input = '', registry = games } = {}) {
  const written = { stdout: '', stderr: '' };
  const sink = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        written[name] += chunk;
        done();
      },
    });
  const host = { registry, stdin: Readable.from([input]), stdout: sink('stdout'), stderr: sink('stderr') };
  const code = await main(typeof args === 'string' ? args.split(' ') : args, host);
  return { code, ...written, json: () => JSON.parse(written.stdout) };
}

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'overrule-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
