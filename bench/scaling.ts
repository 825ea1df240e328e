import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { columns } from '../src/cli/text.ts';
import { figure, verdict } from './measure.ts';

const CLI = createRequire(import.meta.url).resolve('#dist/cli.js');
/** Makes the command line print its peak memory, threads included, as its last line. */
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
const GAMES = 200;

interface Run {
  readonly seconds: number;
  readonly megabytes: number;
}

function simulate(games: number, workers: number): Run {
  const args = ['simulate', 'slagpit', '--seed', '1', '--json', '--games', String(games), '--workers', String(workers)];
  const output = execFileSync(process.execPath, ['--import', REPORT_MEMORY, CLI, ...args], { stdio: 'pipe' });
  const lines = String(output).trim().split('\n');
  const megabytes = Number(lines.pop()) / 1024;
  return { seconds: (JSON.parse(lines.join('')) as Pick<Run, 'seconds'>).seconds, megabytes };
}

/** The built `overrule simulate`, as a user runs it. */
export function benchScaling(): string[] {
  const [few, many, shared] = [simulate(GAMES, 1), simulate(GAMES * 10, 1), simulate(GAMES * 10, 2)];
  const rows = {
    [`${GAMES} games, 1 worker`]: few,
    [`${GAMES * 10} games, 1 worker`]: many,
    [`${GAMES * 10} games, 2 workers`]: shared,
  };
  console.log('\noverrule simulate slagpit');
  console.log(
    columns(
      Object.entries(rows).map(([name, run]) => [name, `${figure(run.seconds)} s`, `${figure(run.megabytes)} MB`]),
    ),
  );
  return [
    verdict('two workers ÷ one', many.seconds / shared.seconds, 'at least', 1.7),
    verdict('time for ten times the games', many.seconds / few.seconds, 'at most', 11),
    verdict('memory for ten times the games', many.megabytes / few.megabytes, 'at most', 1.25),
  ];
}
