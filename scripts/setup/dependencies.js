import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root, run } from './shell.js';

/** Whether a version is in a range such as `^20.19.0 || >=22.12.0`. This runs before any package is installed. */
export function isWithin(range, version) {
  const [major, minor] = version.split('.').map(Number);
  return range.split(' || ').some((term) => {
    const [leastMajor, leastMinor] = term.match(/\d+/g).map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && term.startsWith('>=');
  });
}

/** What an install depends on. npm leaves out a native package that does not suit the system or the Node.js. */
export function installKey(lock, { version, platform, arch }) {
  return [createHash('sha256').update(lock).digest('hex'), version, platform, arch].join(' ');
}

/** Installs the locked packages, unless exactly those were installed for this Node.js. */
export function ensureDependencies() {
  const { node: range } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).engines;
  if (!isWithin(range, process.versions.node)) {
    const wanted = range.replace(/\^(\d+)(\.\d+)\.0/g, '$1 from $1$2').replace(/>=(\d+\.\d+)\.0/, '$1 or later');
    fail(`Overrule needs Node.js ${wanted.replaceAll(' || ', ', or ')}. This is ${process.versions.node}.`);
  }
  const stamp = join(root, 'node_modules', '.overrule-lock');
  const key = installKey(readFileSync(join(root, 'package-lock.json')), process);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === key) return;

  console.error('Installing packages…');
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!run('npm', ['ci', ...flags])) fail('"npm ci" failed; its reason is above.');
  writeFileSync(stamp, key);
}
