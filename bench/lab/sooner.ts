import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { games } from '../../src/catalog/index.ts';
import { columns } from '../../src/cli/text.ts';
import { must } from '../../src/kernel/index.ts';
import { figure, REPORT_USAGE, verdict } from '../measure.ts';
import { releaseCli } from './release.ts';

const CLI = createRequire(import.meta.url).resolve('#dist/cli.js');

interface Run {
  readonly pairs: number;
  readonly seconds: number;
  readonly processorSeconds: number;
}

function compare(cli: string, game: string, rule: string, ...flags: string[]): Run {
  const args = [
    'compare',
    game,
    '--rule',
    rule,
    '--precision',
    '2',
    '--seed',
    '1',
    '--workers',
    '2',
    '--json',
    ...flags,
  ];
  const began = performance.now();
  const output = execFileSync(process.execPath, ['--import', REPORT_USAGE, cli, ...args], { stdio: 'pipe' });
  const seconds = (performance.now() - began) / 1000;
  const lines = String(output).trim().split('\n');
  const { userCPUTime, systemCPUTime } = JSON.parse(lines.pop() ?? '') as NodeJS.ResourceUsage;
  const { games: pairs } = JSON.parse(lines.join('')) as { games: number };
  return { pairs, seconds, processorSeconds: (userCPUTime + systemCPUTime) / 1e6 };
}

/** `compare --precision 2` now and in the first release, for those of the built-in rules that are wanted. */
export async function benchSooner(isWanted: (rule: string, index: number) => boolean): Promise<string[]> {
  const release = releaseCli();
  const definitions = await Promise.all(games.ids.map((id) => games.load(id)));
  const all = definitions.flatMap(({ id: game, rules }) => rules.map(({ id }) => [game, id] as const));
  const runs = all
    .filter(([, rule], index) => isWanted(rule, index))
    .map(([game, rule]) => ({
      rule,
      then: compare(release, game, rule),
      now: compare(CLI, game, rule, '--tuning', 'classic'),
    }));
  const rows = runs.map(({ rule, then, now }) => [
    rule,
    ...(['pairs', 'seconds', 'processorSeconds'] as const).map((key) => `${figure(then[key])} → ${figure(now[key])}`),
  ]);
  console.log('\noverrule compare --precision 2, in the first release and now');
  console.log(columns([['Rule', 'Pairs', 'Seconds', 'Processor seconds'], ...rows]));
  const gains = runs.map(({ then, now }) => then.seconds / now.seconds).sort((a, b) => a - b);
  const median = (must(gains[(gains.length - 1) >> 1], 'a rule to compare') + must(gains[gains.length >> 1])) / 2;
  const sample = `of ${runs.length} of the ${all.length} rules`;
  return [
    verdict(`times sooner, the median ${sample}`, median, 'at least', 5),
    verdict(`times sooner, the least ${sample}`, must(gains[0]), 'at least', 2.5),
    verdict(`seconds, the most ${sample}`, Math.max(...runs.map(({ now }) => now.seconds)), 'at most', 5),
  ];
}
