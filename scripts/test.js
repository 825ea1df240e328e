// Runs every check and test, and ends with the time of each stage and one tally. A check counts as one test.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ensureChromium, ensureFirefox } from './setup/browser.js';
import { ensureDependencies } from './setup/dependencies.js';
import { ensureHostingPrograms } from './setup/hosting.js';
import { ensurePostgres } from './setup/postgres.js';
import { root, runAside, runShown } from './setup/shell.js';

const BUILD = { build: ['node', 'scripts/build.js'] };
/** Each keeps about one core busy. The longest is first. */
const CHECKS = {
  lint: ['eslint', '--max-warnings=0', '.'],
  format: ['prettier', '--check', '--log-level=warn', '.'],
  layering: ['depcruise', 'src', '--config', '.dependency-cruiser.js'],
  'dead code': ['knip', '--no-progress', '--no-config-hints'],
  types: ['tsc'],
};

const reports = join(root, '.cache', 'reports');
const stages = [];

/** `work` gives whether it succeeded, and how many tests passed and failed. */
async function stage(name, work) {
  const began = performance.now();
  const { succeeded, passed = Number(succeeded), failed = 0 } = await work();
  stages.push({ name, passed, failed: succeeded ? failed : Math.max(failed, 1), took: performance.now() - began });
}

async function checkInTurn(queue) {
  for (const [name, [program, ...args]] of queue) {
    await stage(name, async () => {
      const { succeeded, output } = await runAside(program, args);
      console.log(`\n▶ ${name}\n${output}`.trimEnd());
      return { succeeded };
    });
  }
}

/** `start` runs a test runner that writes JSON to the path given; `count` reads the tally from that JSON. */
function suite(name, start, count) {
  return stage(name, async () => {
    console.log(`\n▶ ${name}`);
    const report = join(reports, `${name}.json`);
    const succeeded = await start(report);
    return existsSync(report)
      ? { succeeded, ...count(JSON.parse(readFileSync(report, 'utf8'))) }
      : { succeeded: false };
  });
}

await stage('set-up', () => {
  ensureDependencies();
  ensureChromium();
  ensureFirefox();
  ensurePostgres();
  ensureHostingPrograms();
  rmSync(reports, { recursive: true, force: true });
  mkdirSync(reports, { recursive: true });
  return { succeeded: true, passed: 0 };
});

// The checks go on beside the build and the unit tests, so that no core waits for the slowest of them.
const queue = Object.entries(CHECKS).values();
const lanes = Array.from({ length: Math.ceil(availableParallelism() / 2) }, () => checkInTurn(queue));
await checkInTurn(Object.entries(BUILD));
await suite(
  'unit',
  (report) => runShown('vitest', ['run', '--reporter=dot', '--reporter=json', `--outputFile.json=${report}`]),
  (json) => ({ passed: json.numPassedTests, failed: json.numFailedTests }),
);
await Promise.all(lanes);
await suite(
  'browser',
  (report) => runShown('playwright', ['test', '--reporter=list,json'], { PLAYWRIGHT_JSON_OUTPUT_FILE: report }),
  ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
);

const line = (name, took) => `${name.padEnd(10)} ${(took / 1000).toFixed(0).padStart(4)} s`;
const total = (field) => stages.reduce((sum, each) => sum + each[field], 0);
console.log();
for (const { name, took, failed } of stages) console.log(line(name, took) + (failed > 0 ? '  FAILED' : ''));
console.log(line('in all', performance.now()));
console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
