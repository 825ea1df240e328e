import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { columns } from '../src/cli/text.ts';
import { figure, REPORT_USAGE, verdict } from './measure.ts';
import { gainOfTwoThreads } from './two-threads.ts';

const CLI = createRequire(import.meta.url).resolve('#dist/cli.js');
const [FEW, USUAL, MANY, LONG] = [200, 1000, 2000, 10_000];

interface Run {
  readonly games: number;
  readonly decisions: number;
  readonly workers: number;
  readonly seconds: number;
  readonly processorSeconds: number;
  readonly megabytes: number;
}

function simulate(games: number, workers: number, what: readonly string[] = ['slagpit']): Run {
  const args = ['simulate', ...what, '--seed', '1', '--json', '--games', String(games), '--workers', String(workers)];
  const output = execFileSync(process.execPath, ['--import', REPORT_USAGE, CLI, ...args], { stdio: 'pipe' });
  const lines = String(output).trim().split('\n');
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(lines.pop() ?? '') as NodeJS.ResourceUsage;
  const { seconds, decisions } = JSON.parse(lines.join('')) as Pick<Run, 'seconds' | 'decisions'>;
  return {
    games,
    decisions,
    workers,
    seconds,
    processorSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  };
}

/** The decisions that `overrule simulate` makes between random bots in a second of processor time, start-up included. */
export function randomDecisionsASecond(game: string, seats: number): number {
  const { decisions, processorSeconds } = simulate(MANY, 1, [game, '--seats', Array(seats).fill('random').join()]);
  return decisions / processorSeconds;
}

/** The built `overrule simulate`, as a user runs it. Each thread warms up by itself, which tells in a short run. */
export async function benchScaling(): Promise<string[]> {
  const [few, many, shared] = [simulate(FEW, 1), simulate(MANY, 1), simulate(MANY, 2)];
  const [usual, usualShared] = [simulate(USUAL, 1), simulate(USUAL, 2)];
  const [long, longShared] = [simulate(LONG, 1), simulate(LONG, 2)];
  const rows = [few, usual, usualShared, many, shared, long, longShared].map((run) =>
    [run.games, run.workers, run.seconds, run.processorSeconds, run.megabytes].map(figure),
  );
  console.log('\noverrule simulate slagpit');
  console.log(columns([['Games', 'Workers', 'Seconds', 'Processor seconds', 'Peak MB'], ...rows]));
  console.log(`Two threads of a plain loop give ${figure(await gainOfTwoThreads())} times one on this machine.`);
  return [
    verdict(`two workers ÷ one, ${figure(MANY)} games`, many.seconds / shared.seconds, 'at least', 1.7),
    verdict(`two workers ÷ one, ${figure(LONG)} games`, long.seconds / longShared.seconds, 'at least', 1.7),
    verdict('time for ten times the games', many.seconds / few.seconds, 'at most', 11),
    verdict('memory for ten times the games', many.megabytes / few.megabytes, 'at most', 1.25),
  ];
}
