// What both server benchmarks stand on. All traffic stays on loopback.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';

/** Reads flags that each take a whole number, from 1 up to the most given. */
export function readCounts<Name extends string>(
  counts: Record<Name, { usual: number; most: number }>,
): Record<Name, number> {
  const names = Object.keys(counts) as Name[];
  const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) });
  const read = (name: Name): number => {
    const { usual, most } = counts[name];
    const count = Number(values[name] ?? usual);
    if (Number.isInteger(count) && count >= 1 && count <= most) return count;
    console.error(`--${name} must be a whole number from 1 to ${most}.`);
    process.exit(2);
  };
  return Object.fromEntries(names.map((name) => [name, read(name)])) as Record<Name, number>;
}

/** Ends the run, and with it every server, if it is interrupted or takes this long. */
export function stopAfter(minutes: number): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  setTimeout(() => {
    console.error(`Stopped: the benchmark had not ended after ${minutes} minutes.`);
    process.exit(1);
  }, minutes * 60_000).unref();
}

/** A folder on the project's own disk, since the system's temporary one may be in memory, where a sync is free. */
export function scratchFolder(): string {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync('.cache/server-');
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The flags that give a server the neutral game as a plug-in, and let one address be thousands of players. */
export async function benchFlags(): Promise<string[]> {
  const outfile = '.cache/bench/neutral-plugin.js';
  await build({
    entryPoints: ['bench/neutral/kernel.ts'],
    outfile,
    bundle: true,
    format: 'esm',
    plugins: [
      {
        name: 'use-the-servers-kernel',
        setup: (bundler) =>
          bundler.onResolve({ filter: /src\/kernel\/index\.ts$/ }, () => ({ path: 'overrule', external: true })),
      },
    ],
  });
  const lifted = Object.keys(DEFAULT_LIMITS).filter((name) => name.includes('-per-'));
  return ['--plugin', outfile, ...lifted.flatMap((name) => ['--limit', `${name}=1000000`])];
}

/** Makes `count` things, a few at a time. */
export async function makeMany<V>(count: number, make: (index: number) => Promise<V>): Promise<V[]> {
  const made: V[] = [];
  while (made.length < count) {
    const length = Math.min(25, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, index) => make(made.length + index)))));
  }
  return made;
}
