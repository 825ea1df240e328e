// Runs every check and test, and ends with one tally. A check counts as one test.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium, ensureFirefox } from './setup/browser.js';
import { ensureDependencies } from './setup/dependencies.js';
import { ensurePostgres } from './setup/postgres.js';
import { root, run } from './setup/shell.js';

const reports = join(root, '.cache', 'reports');
const failures = [];
let passed = 0;
let failed = 0;

function record(name, succeeded, counts = { passed: Number(succeeded), failed: 0 }) {
  passed += counts.passed;
  failed += succeeded ? counts.failed : Math.max(counts.failed, 1);
  if (!succeeded) failures.push(name);
}

function check(name, program, ...args) {
  console.log(`\n▶ ${name}`);
  record(name, run(program, args));
}

/** `start` runs a test runner that writes JSON to the path given; `count` reads the tally from that JSON. */
function suite(name, start, count) {
  console.log(`\n▶ ${name}`);
  const report = join(reports, `${name}.json`);
  const succeeded = start(report);
  if (existsSync(report)) record(name, succeeded, count(JSON.parse(readFileSync(report, 'utf8'))));
  else record(name, false);
}

ensureDependencies();
ensureChromium();
ensureFirefox();
ensurePostgres();
rmSync(reports, { recursive: true, force: true });
mkdirSync(reports, { recursive: true });

check('build', 'node', 'scripts/build.js');
check('format', 'prettier', '--check', '--log-level=warn', '.');
check('types', 'tsc');
check('lint', 'eslint', '--max-warnings=0', '.');
check('layering', 'depcruise', 'src', '--config', '.dependency-cruiser.js');
check('dead code', 'knip', '--no-progress', '--no-config-hints');
suite(
  'unit',
  (report) => run('vitest', ['run', '--reporter=dot', '--reporter=json', `--outputFile.json=${report}`]),
  (json) => ({ passed: json.numPassedTests, failed: json.numFailedTests }),
);
suite(
  'browser',
  (report) => run('playwright', ['test', '--reporter=list,json'], { PLAYWRIGHT_JSON_OUTPUT_FILE: report }),
  ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
);

if (failures.length > 0) console.log(`\nFailed: ${failures.join(', ')}`);
console.log(`\n${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
