// Builds the first release's command line from this repository's history, to measure against.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const RELEASE = '1929fe9';
/** What it needs beyond today's packages, which it finds further up the tree. */
const EXTRA_PACKAGES = ['fzstd@0.1.1'];

/** The path of its `cli.js`. It is built once, and kept. */
export function releaseCli(): string {
  const folder = resolve('.cache', 'release');
  const source = resolve(folder, RELEASE);
  const cli = resolve(source, 'dist', 'cli.js');
  if (existsSync(cli)) return cli;
  mkdirSync(source, { recursive: true });
  execFileSync('git', ['archive', '--output', resolve(source, 'source.tar'), RELEASE]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: source });
  const install = ['install', '--prefix', '.', '--no-save', '--ignore-scripts', ...EXTRA_PACKAGES];
  execFileSync('npm', install, { cwd: folder, shell: process.platform === 'win32' });
  // This build is never passed on, and its list of licences would look for the packages in its own folder.
  writeFileSync(resolve(source, 'scripts', 'licences.js'), "export const licencesOf = () => '';");
  execFileSync(process.execPath, ['scripts/build.js', 'node'], { cwd: source });
  return cli;
}
